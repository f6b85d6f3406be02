// Command empty does nothing, to show what any Go program costs.
package main

func main() {}
