package outfile

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// writing is read-locked by each write under way.
var writing sync.RWMutex

// interrupted is done once a signal has come.
var interrupted, interrupt = context.WithCancel(context.Background())

// Tidily runs a long write that clears up after itself when its context is
// done. Ctrl-C cancels that context, and ends the process once write returns.
func Tidily(ctx context.Context, write func(context.Context) error) error {
	delayInterrupts()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(interrupted, cancel)()
	writing.RLock()
	err := write(ctx)
	writing.RUnlock()
	if interrupted.Err() != nil {
		select {} // the process is about to die of the signal
	}
	return err
}

// delayInterrupts makes Ctrl-C wait for the writes under way, which would
// otherwise leave their temporary files behind.
var delayInterrupts = sync.OnceFunc(func() {
	caught := make(chan os.Signal, 1)
	for _, kind := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(kind) { // as it is under nohup
			signal.Notify(caught, kind)
		}
	}
	go func() {
		kind := <-caught
		signal.Reset(kind) // so that a second one does not wait
		interrupt()
		writing.Lock()
		dieOf(kind)
	}()
})

// dieOf sends the signal again, since a shell stops its script only if the
// command died of it. Windows cannot, and gets a shell's status for it.
func dieOf(kind os.Signal) {
	const killedBySignal = 128
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(kind) == nil {
		time.Sleep(time.Second) // delivery is not immediate
	}
	os.Exit(killedBySignal + int(kind.(syscall.Signal)))
}
