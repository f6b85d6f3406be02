//go:build !linux && !darwin

package source

import (
	"io/fs"
	"time"
)

// changeTime falls back on the modification time.
func changeTime(info fs.FileInfo) (time.Time, uint64) { return info.ModTime(), 0 }
