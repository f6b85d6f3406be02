package quickstart

// A goroutine's stack starts small and doubles. Each doubling looks up every
// frame in the executable's tables, whose pages must first be mapped. So grow
// it once, while it holds no frames.
func init() { growStack(-1) }

//go:noinline
func growStack(at int) byte {
	if at < 0 {
		return 0 // the frame is reserved but never written
	}
	var frame [24 << 10]byte
	frame[at/2] = 1
	return frame[at]
}
