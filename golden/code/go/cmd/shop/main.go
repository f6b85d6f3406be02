package main

import (
	"os"
	"slices"

	db "example.com/shop/store"
)

func save() {}

func dispatch(s db.Store, item db.Item) {
	s.Save(item)
	s.Close()
}

func inference(stack db.Stack[db.Item], items db.Items, visit db.Visit, queue chan db.Item) {
	disk, _ := db.Open("a")
	disk.Close()
	for _, item := range disk.All() {
		item.Label()
	}
	for item := range visit {
		item.Label()
	}
	stack.Top().Label()
	db.First([]db.Item{{Name: "a"}}).Label()
	slices.Clone(items)[0].Label()
	(<-queue).Label()
}

func shadowing(value any) {
	save := func() {}
	save()
	switch db := value.(type) {
	case db.Draft:
		db.Save("a")
	case *os.File:
		db.Close()
	}
	var saver db.Saver
	saver, err := db.Open("a")
	saver.Save(db.Item{Name: err.Error()})
	file, _ := os.Open("a")
	file.Close()
}

func main() { save() }
