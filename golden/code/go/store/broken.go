package store

func unclosed(item Item) {
	if item.Name == "" {
		item.Label(
}

func mistyped(item Item) {
	item = = 3
	item.Label()
}

func sound() { mistyped(Item{}) }
