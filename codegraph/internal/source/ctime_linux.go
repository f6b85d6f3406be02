package source

import (
	"io/fs"
	"syscall"
	"time"
)

// changeTime returns the time of the last change, which unlike the
// modification time no tool can set back, and the inode.
func changeTime(info fs.FileInfo) (time.Time, uint64) {
	stat := info.Sys().(*syscall.Stat_t)
	return time.Unix(stat.Ctim.Unix()), stat.Ino
}
