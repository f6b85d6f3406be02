package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// paceCollector lets the heap grow between collections by a fixed amount, or by
// a fifth once that is more. Go's default is to let it double, which collects too
// often while indexing, and wastes hundreds of megabytes on a large graph.
var paceCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		pace(struct{}{})
	}
})

func pace(struct{}) {
	const room, smallestHeap, leastPercent = 80 << 20, 4 << 20, 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	// Go scales its smallest goal by the percentage too, so that must stay within the room.
	debug.SetGCPercent(max(leastPercent, int(100*room/max(live[0].Value.Uint64(), smallestHeap))))
	runtime.AddCleanup(new(*int), pace, struct{}{}) // which runs after the next collection
}
