package ir

import "math"

// Link is one way from a node of a Blueprint to another node, or to End.
type Link struct {
	Kind     LinkKind
	From, To Term
	Label    string // a route's label or a send's input
	Loop     bool   // it leads back to a node on the way from the start to From
}

// LinkKind says what wrote a Link.
type LinkKind string

// A run follows only LinkNext and LinkRoute. Sends and joins are for the host.
const (
	LinkNext  LinkKind = "next"
	LinkRoute LinkKind = "route"
	LinkSend  LinkKind = "send"
	LinkJoin  LinkKind = "join"
)

// Links returns each node's routing, sends and join sources in turn, and then
// the joins. A node that names no successor has no link to End.
func (b *Blueprint) Links() []Link {
	links := make([]Link, 0, len(b.Nodes))
	for _, node := range b.Nodes {
		if node.Routing.Next.Text != "" {
			links = append(links, Link{Kind: LinkNext, From: node.Name, To: node.Routing.Next})
		}
		for _, route := range node.Routing.Routes {
			links = append(links, Link{Kind: LinkRoute, From: node.Name, To: route.Target, Label: route.Label.Text})
		}
		for _, send := range node.Sends {
			links = append(links, Link{Kind: LinkSend, From: node.Name, To: send.Target, Label: send.Input.String()})
		}
		for _, source := range node.JoinSources {
			links = append(links, Link{Kind: LinkJoin, From: source, To: node.Name})
		}
	}
	for _, join := range b.Joins {
		for _, source := range join.Sources {
			links = append(links, Link{Kind: LinkJoin, From: source, To: join.Target})
		}
	}
	markLoops(b.Start.Text, links)
	return links
}

// markLoops marks the back edges of a depth-first search.
func markLoops(start string, links []Link) {
	unseen := make(map[string][]*Link, len(links))
	for i := range links {
		from := links[i].From.Text
		unseen[from] = append(unseen[from], &links[i])
	}
	open := map[string]bool{start: true} // false once a node is finished
	for path := []string{start}; len(path) > 0; {
		from := path[len(path)-1]
		if len(unseen[from]) == 0 {
			open[from], path = false, path[:len(path)-1]
			continue
		}
		link := unseen[from][0]
		unseen[from] = unseen[from][1:]
		if to := link.To.Text; to != End {
			var entered bool
			link.Loop, entered = open[to]
			if !entered {
				open[to], path = true, append(path, to)
			}
		}
	}
}

// RecursionLimit returns the most nodes that one run may visit, which is
// `recursion_limit` in the defaults, or 0 if there is no limit. It reports
// false if the value is not a whole number above zero.
func (b *Blueprint) RecursionLimit() (limit int, valid bool) {
	value, written := b.Defaults.Get("recursion_limit")
	if !written {
		return 0, true
	}
	if value.Number < 1 || value.Number != math.Trunc(value.Number) {
		return 0, false
	}
	return int(min(value.Number, math.MaxInt32)), true
}
