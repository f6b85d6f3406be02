package store

// Saver keeps orders.
type Saver interface {
	Save(order string) error
}

// Disk keeps orders in files.
type Disk struct{ dir string }

// Save writes an order to its own file.
func (d *Disk) Save(order string) error { return write(d.dir, order) }

// Cache has a Save of its own, and is no Saver.
type Cache struct{}

func (Cache) Save() {}

func write(dir, text string) error {
	if dir == "" {
		return write(".", text)
	}
	return nil
}
