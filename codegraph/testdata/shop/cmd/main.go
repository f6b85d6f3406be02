package main

import (
	"fmt"

	"shop/store"
)

func checkout(to store.Saver) {
	fmt.Println(to.Save("tea"))
}

func main() {
	checkout(&store.Disk{})
	store.Cache{}.Save()
}
