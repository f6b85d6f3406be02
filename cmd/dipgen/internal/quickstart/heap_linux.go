package quickstart

import (
	"syscall"
	"unsafe"
)

// probe is on the heap, and large enough to have fresh pages of its own.
var probe = make([]byte, 40<<10)

// Any command soon fills the next megabyte of heap. One call maps it for less
// than a fault on each page does. The call changes no contents, and does nothing
// before Linux 5.14 or past what the runtime has mapped.
func init() {
	const populateWrite = 23
	_, _, _ = syscall.RawSyscall(syscall.SYS_MADVISE, uintptr(unsafe.Pointer(&probe[0]))+uintptr(len(probe)), 1<<20, populateWrite)
}
