package resolve_test

import "testing"

const goModule = "module app\nrequire example.com/lib v1.0.0\n"

func TestGoLeavesOnlyWhenCertain(t *testing.T) {
	checkUsers(t, files{"go.mod": goModule, "a.go": `package app
		import ("os"; "example.com/lib"; "example.com/unlisted/app")
		type Job struct{}
		func (Job) Chmod() {}
		func Start() {}
		func bound(j Job) { j.Chmod() }
		func standard(f *os.File) { f.Chmod(0); os.Start() }
		func generic() { lib.Must(load()).Chmod() }
		func declared(r lib.Runner) { r.Chmod(); lib.Start() }
		func asValue() { run(unknown().Chmod) }
		func unlisted() { app.Start() }`,
	}, map[string]string{"a.go:Job.Chmod": "asValue? bound declared? generic?", "a.go:Start": "unlisted?"})
}

func TestGoCallsFromLibraries(t *testing.T) {
	checkUsers(t, files{"go.mod": goModule, "a.go": `package app
		import ("encoding/json"; "fmt"; "io"; "sort")
		type Level int
		func (Level) String() string
		func (Level) MarshalJSON() ([]byte, error)
		type Config struct { Level Level }
		func prints(l Level) { fmt.Printf("%v", l) }
		func encodes(l Level) { json.Marshal(&l) }
		func stringer(s fmt.Stringer) { s.String() }

		type byAge []int
		func (byAge) Len() int
		func (byAge) Less(i, j int) bool
		func (byAge) Swap(i, j int)
		func sorts(ages []int) { sort.Sort(byAge(ages)) }

		type closer struct{}
		func (closer) Close() error
		func closes(c io.Closer) { c.Close() }
		func needsRead(c io.ReadCloser) { c.Close() }`,
	}, map[string]string{
		"a.go:Level.String":      "Config? encodes? prints stringer",
		"a.go:Level.MarshalJSON": "Config? encodes prints?",
		"a.go:byAge.Less":        "sorts",
		"a.go:closer.Close":      "closes",
	})
}

func TestGoGenericInterfaces(t *testing.T) {
	checkUsers(t, files{"a.go": `package app
		type Store[T any] interface { Put(T); All() []T }
		type Ints struct{}
		func (Ints) Put(int)
		func (Ints) All() []int
		type Any[T any] struct{}
		func (Any[T]) Put(T)
		func (Any[T]) All() []T
		func ints(s Store[int]) { s.Put(1) }
		func words(s Store[string]) { s.Put("") }
		func open[T any](s Store[T], x T) { s.Put(x) }
		type Words interface { Store[string] }
		func embedded(s Words) { s.Put("") }
		func bound[S Store[string]](s S) { s.Put("") }`,
	}, map[string]string{"a.go:Ints.Put": "ints open", "a.go:Any.Put": "bound embedded ints open words"})
}

func TestGoEmbeds(t *testing.T) {
	checkUsers(t, files{"web/a.go": `package web
		//go:embed prompt.md "two words.txt"
		var prompt string
		var (
			//go:embed all:static
			//go:embed sql/*.sql
			assets embed.FS
			plain string
		)`,
	}, map[string]string{
		"web/prompt.md": "prompt", "web/two words.txt": "prompt", "web/static/css/a.css": "assets", "web/sql/up.sql": "assets",
		"web/sql/notes.md": "", "prompt.md": "",
	})
}

func TestGoVariableHoldsFunction(t *testing.T) {
	checkUsers(t, files{"a.go": "package app\nfunc now() {}\nvar clock = now\nfunc tick() { clock() }"}, map[string]string{"a.go:now": "clock tick"})
}

func TestGoInterfacesThatAreHardToSee(t *testing.T) {
	checkUsers(t, files{"a.go": `package app
		import ("database/sql"; "sync")
		type Store interface { Save(); Ping() error }
		type DB struct { *sql.DB }
		func (DB) Save() {}
		type Locked struct { sync.Mutex }
		func (Locked) Save() {}
		func named(s Store) { s.Save() }
		func direct(d DB, l Locked) { d.Save(); l.Save() }
		func nameless(x any) { x.(interface{ Save() }).Save() }`,
	}, map[string]string{"a.go:DB.Save": "direct named? nameless?", "a.go:Locked.Save": "direct nameless?"})
}

func TestGoTypesHandedToLibraries(t *testing.T) {
	checkUsers(t, files{
		"go.mod": goModule, "job.go": "package app\ntype Job struct{}\nfunc (Job) Run() {}\ntype Cart struct{}\nfunc (Cart) Forgotten() {}",
		"cron.go": "package app\nimport \"example.com/lib\"\nfunc start() { lib.Add(Job{}) }",
		"shop.go": "package app\nimport \"fmt\"\nfunc show() { fmt.Println(Cart{}) }",
	}, map[string]string{"job.go:Job.Run": "start?", "job.go:Cart.Forgotten": ""})
}

func TestGoPrintingASliceCallsNoFunctionOfThePackage(t *testing.T) {
	checkUsers(t, files{
		"go.mod": goModule, "a.go": `package app
		import "fmt"
		type IDs []int
		func Format() {}
		func show(plain []int, named IDs) { fmt.Println(plain, named) }`,
	}, map[string]string{"a.go:Format": ""})
}
