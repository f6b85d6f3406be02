package store

import "testing"

func TestSave(t *testing.T) { saveOne() }

func saveOne() { (&Disk{}).Save("tea") }
