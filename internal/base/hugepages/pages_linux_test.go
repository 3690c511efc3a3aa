package hugepages

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"unsafe"
)

// The advice rests on how the compiler lays out a frame, and nothing else would show that it had stopped working.
func TestTheHeapIsAdvisedToUseHugePages(t *testing.T) {
	_, err := os.Stat("/sys/kernel/mm/transparent_hugepage")
	if err != nil {
		t.Skip("this kernel has no huge pages")
	}
	Ask()
	maps, err := os.ReadFile("/proc/self/smaps")
	if err != nil {
		t.Fatal(err)
	}
	var from, to, advised uintptr
	for line := range strings.Lines(string(maps)) {
		var start, end uintptr
		if n, _ := fmt.Sscanf(line, "%x-%x", &start, &end); n == 2 {
			from, to = start, end
		}
		if strings.HasPrefix(line, "VmFlags: rd wr") && strings.Contains(line, " hg") {
			advised += to - from
		}
	}
	if advised < unsafe.Sizeof(block{}) {
		t.Errorf("only %d bytes of the heap are advised", advised)
	}
}
