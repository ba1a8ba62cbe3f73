package reshape

import "slices"

// addEdges looks for the count of a graph's vertices: the first one that no end of an edge passes.
func (l *layout) addEdges(met *repetition) {
	rounds, greatest := len(met.starts)-1, int64(0)
	if rounds == 0 || !met.body[0].listed {
		return
	}
	for _, line := range met.doc[met.at:met.starts[rounds]] {
		a, b, ok := ends(line)
		if !ok {
			return
		}
		greatest = max(greatest, a, b)
	}
	for i, count := range met.cursor.scope {
		isEdgeCount := met.count.a.slot == i && met.count.plus == 0
		if greatest <= count.value && count.value <= 1e7 && !isEdgeCount && l.listOf(count).edges == nil {
			found := l.listOf(count)
			found.edges, found.lines.to = met, max(found.lines.to, met.starts[rounds])
			return
		}
	}
}

func ends(line []string) (a, b int64, ok bool) {
	if len(line) < 2 {
		return 0, 0, false
	}
	a, aOK := parseNumber(line[0])
	b, bOK := parseNumber(line[1])
	return a, b, aOK && bOK && a >= 0 && b >= 0
}

// graphRepairs takes a span of vertices out, with their edges, or else by merging each into a neighbour.
func (e edit) graphRepairs(found layout) (repairs []func() edit) {
	met := e.list.edges
	lines := span{met.at, met.starts[len(met.starts)-1]}
	_, _, others := e.parts(found)
	others = slices.DeleteFunc(others, func(n number) bool { return lines.has(n.line) || n.value > int64(e.list.units) })
	for _, merge := range []bool{false, true} {
		for _, alsoNames := range [][]number{nil, others} {
			repairs = append(repairs, func() edit { return e.withoutVertices(lines, merge, alsoNames) })
		}
	}
	return repairs
}

func (e edit) withoutVertices(lines span, merge bool, alsoNames []number) edit {
	names := slices.DeleteFunc(e.doc.numbers(lines), func(n number) bool { return n.col > 1 })
	first := 1 - oneIf(slices.ContainsFunc(names, func(n number) bool { return n.value == 0 }))
	goes := func(v int64) bool { return e.cut.has(int(v) - first) }
	mergedInto := map[int64]int64{}
	root := func(v int64) int64 {
		for into, ok := mergedInto[v]; ok; into, ok = mergedInto[v] {
			if further, ok := mergedInto[into]; ok {
				mergedInto[v] = further // halves the path
			}
			v = mergedInto[v]
		}
		return v
	}
	for i := 0; merge && i < len(names); i += 2 {
		if a, b := root(names[i].value), root(names[i+1].value); a != b && goes(a) {
			mergedInto[a] = b
		} else if a != b && goes(b) {
			mergedInto[b] = a
		}
	}
	e.gone = slices.Clone(e.gone)
	left, joined := 0, map[[2]int64]bool{}
	for i := 0; i < len(names); i += 2 {
		a, b := root(names[i].value), root(names[i+1].value)
		moved, pair := a != names[i].value || b != names[i+1].value, [2]int64{min(a, b), max(a, b)}
		e.gone[names[i].line] = goes(a) || goes(b) || moved && (a == b || joined[pair])
		left += oneIf(!e.gone[names[i].line])
		joined[pair] = true
	}
	if met := e.list.edges; met.count.isStated() && met.cursor.scope[met.count.a.slot] != *e.list.count {
		e = e.with(met.cursor.scope[met.count.a.slot:][:1], func(int64) int64 { return int64(left) })
	}
	return e.with(slices.Concat(names, alsoNames), func(v int64) int64 {
		if v = root(v); v < int64(first+e.cut.from) {
			return v
		}
		return max(v-int64(e.cut.size()), int64(first+e.cut.from-oneIf(goes(v))), int64(first))
	})
}
