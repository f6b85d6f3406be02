package store

func lock(path string) error { return nil }
