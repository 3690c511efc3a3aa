package solve

// components finds the strongly connected components that can be reached from the roots, by Tarjan's method.
// Each comes after all those that it leads to.
func components(count int, roots []int32, next func(int32) []int32) [][]int32 {
	const done = 1<<31 - 1
	low := make([]int32, count)
	ordered := make([]int32, 0, count)
	var found [][]int32
	var stack []int32
	var visit func(v int32)
	visit = func(v int32) {
		stack = append(stack, v)
		height := int32(len(stack))
		low[v] = height
		for _, w := range next(v) {
			if low[w] == 0 {
				visit(w)
			}
			low[v] = min(low[v], low[w])
		}
		if low[v] < height {
			return
		}
		first := len(ordered)
		for _, w := range stack[height-1:] {
			low[w], ordered = done, append(ordered, w)
		}
		stack, found = stack[:height-1], append(found, ordered[first:])
	}
	for _, root := range roots {
		if low[root] == 0 {
			visit(root)
		}
	}
	return found
}

// allComponents is components for the whole of a graph given as lists.
func allComponents(next [][]int32) [][]int32 {
	roots := make([]int32, len(next))
	for i := range roots {
		roots[i] = int32(i)
	}
	return components(len(next), roots, func(v int32) []int32 { return next[v] })
}

// distances counts the edges from the nearest source to each vertex, and gives -1 where there is no way.
func distances(next [][]int32, sources []int32) []int32 {
	distance := make([]int32, len(next))
	for i := range distance {
		distance[i] = -1
	}
	queue := append([]int32(nil), sources...)
	for _, source := range sources {
		distance[source] = 0
	}
	for i := 0; i < len(queue); i++ {
		for _, w := range next[queue[i]] {
			if distance[w] < 0 {
				distance[w], queue = distance[queue[i]]+1, append(queue, w)
			}
		}
	}
	return distance
}

func reversed(next [][]int32) [][]int32 {
	before := make([][]int32, len(next))
	for v, list := range next {
		for _, w := range list {
			before[w] = append(before[w], int32(v))
		}
	}
	return before
}
