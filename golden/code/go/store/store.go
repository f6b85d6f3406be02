package store

import (
	"io"
	"iter"
)

// Saver keeps items.
type Saver interface {
	Save(Item) error
}

// Store can also be closed.
type Store interface {
	Saver
	io.Closer
}

type Item struct{ Name string }

func (i Item) Label() string { return i.Name }

type counter struct{ n int }

func (c *counter) Close() error { return nil }

// Disk gets Close from what it embeds.
type Disk struct {
	counter
	byName map[string]*Item
}

func Open(path string) (*Disk, error) { return &Disk{byName: nil}, lock(path) }

func (d *Disk) Save(item Item) error { return nil }

func (d *Disk) All() iter.Seq2[string, *Item] { return nil }

// Draft has a Save of another shape, so it is no Saver.
type Draft struct{}

func (Draft) Save(name string) error { return nil }

type Stack[T any] struct{ items []T }

func (s *Stack[E]) Top() E { return s.items[0] }

func First[S ~[]E, E any](items []E) E { return items[0] }

type Items []Item

type Visit func(func(Item) bool)

type Backup[S Saver] struct{ to S }

func (b Backup[T]) Run(other T) { b.to.Save(Item{}); other.Save(Item{}) }
