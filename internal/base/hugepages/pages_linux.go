package hugepages

import (
	"runtime"
	"syscall"
	"unsafe"
)

// Ask has the next 64 or 128 MB of the heap come 2 MB at a time, where the system gives such pages only on request.
// Touching it 4 kB at a time takes a quarter of a command's time. Go has no setting for it, so a block is advised and freed.
// The block is a goroutine's stack, since any other needs a collection to free it, which costs as much as a small book gains.
func Ask() {
	// Under a tight cap on memory, the block itself might not fit.
	for _, resource := range []int{syscall.RLIMIT_AS, syscall.RLIMIT_DATA} {
		var limit syscall.Rlimit
		if syscall.Getrlimit(resource, &limit) != nil || limit.Cur < 2<<30 {
			return
		}
	}
	done := make(chan struct{})
	go func() {
		adviseStack(nil)
		close(done)
	}()
	<-done
	if !hasAsked {
		hasAsked = true
		fillFirstPages()
	}
}

var hasAsked bool

// fillFirstPages takes up the rest of the 2 MB in which the heap began, whose small pages cannot become a huge one.
// It does so with a stack that is kept and never touched.
func fillFirstPages() {
	go func() {
		growStack(nil)
		select {}
	}()
	runtime.Gosched()
}

//go:noinline
func growStack(never *[1 << 20]byte) {
	if never != nil {
		discard(*never)
	}
}

// block is too large for any variable on the stack, but not for an argument.
type block [32 << 20]byte

// adviseStack has room for the argument of a call that it never makes, so its stack grows to 2 or 4 blocks and stays untouched.
//
//go:noinline
func adviseStack(never *block) {
	if never != nil {
		discard(*never)
	}
	const hugePage, size = 2 << 20, 4 * unsafe.Sizeof(*never)
	top := uintptr(unsafe.Pointer(&never)) &^ (hugePage - 1)
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, top-size-hugePage, size+hugePage, syscall.MADV_HUGEPAGE) // only advice
}

//go:noinline
func discard[T any](T) {}
