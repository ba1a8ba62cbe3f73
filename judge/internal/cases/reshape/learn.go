package reshape

import (
	"slices"
	"strings"
)

// An attempt is a model, and the largest valid plan that was found for it.
type attempt struct {
	*model
	spelling spelling
	plan     plan
	size     float64 // the product of the sizes
	allGrew  bool
}

func (a attempt) beats(other attempt) bool {
	if a.allGrew != other.allGrew {
		return a.allGrew
	}
	return a.size > other.size
}

// learn finds a model of the samples, and reports whether the model can write a valid input.
func (g *grower) learn(samples []string) bool {
	docs := g.choose(samples)
	if len(docs) == 0 {
		return false
	}
	var best attempt
	for i, s := range spellingsFor(docs) {
		g.spelling = s
		respelled := g.respelled(docs)
		isNew := i == 0 || !slices.EqualFunc(respelled, docs, func(a, b document) bool { return a.String() == b.String() })
		if !isNew || 2*len(respelled) < len(docs) {
			continue
		}
		if a := g.findModel(respelled); a.beats(best) {
			best = a
		}
		if best.allGrew {
			break
		}
	}
	if best.model == nil {
		g.spelling = asItIs
		best = g.findModel(docs[:1])
	}
	if best.model == nil {
		return false
	}
	g.model, g.spelling, g.trial = best.model, best.spelling, best.plan
	g.smallest = g.lowest(g.trial, g.settings)
	return true
}

// respelled returns the samples in the grower's spelling, less those that are then not valid.
func (g *grower) respelled(docs []document) (valid []document) {
	for _, doc := range docs {
		if doc = g.spelling.read(doc); g.ask(doc.String()).valid {
			valid = append(valid, doc)
		}
	}
	return valid
}

// choose returns the valid samples to learn from, the largest first.
func (g *grower) choose(samples []string) (docs []document) {
	const mostSamples, smallBytes, mostBytes = 30, 4 << 10, 1 << 20
	samples = sortedSet(samples)
	slices.SortStableFunc(samples, func(a, b string) int { return len(a) - len(b) })
	for _, sample := range samples {
		if len(sample) > smallBytes && (docs != nil || len(sample) > mostBytes) {
			break
		}
		if neat := neatly(sample); neat != sample && g.ask(neat).valid {
			sample = neat
		}
		if strings.HasSuffix(sample, "\n") && g.ask(sample).valid {
			docs = append(docs, split(sample))
			g.sampleBytes = len(sample)
		}
	}
	slices.Reverse(docs)
	return docs[:min(len(docs), mostSamples)]
}

// findModel tries formats until it finds one under which all the sizes grow. A wrong format may fit a few
// samples too, so with few samples it takes the format that grows most.
func (g *grower) findModel(docs []document) (best attempt) {
	const convincingSamples = 5
	for _, guess := range infer(g.ctx, mostFormats, docs...) {
		samples := read(guess, docs...)
		if samples == nil {
			continue
		}
		g.model = g.newModel(guess, docs, samples)
		a := g.findFills()
		if a.beats(best) {
			best = a
		}
		// A count that a wrong format takes for a lone number cannot move.
		hasMoved := func(n *node) bool { return a.plan.values[n.id] > g.templateColumn(n)[0] }
		if a.allGrew && (len(docs) >= convincingSamples || len(g.sizes) > 0 && all(g.scalars, hasMoved)) {
			break
		}
	}
	return best
}

// findFills tries fills until all the sizes grow as far as trialSize.
func (g *grower) findFills() (best attempt) {
	const mostAttempts = 6
	attempts := 0
	for _, p := range g.fillChoices() {
		starts := g.startsFor(p)
		i := slices.IndexFunc(starts, g.allows)
		if i < 0 {
			continue
		}
		if a := g.tryGrowing(starts[i]); a.beats(best) {
			best = a
		}
		if attempts++; best.allGrew || attempts == mostAttempts {
			break
		}
	}
	return best
}

// startsFor returns a plan, and another to try if the validator refuses the plan's graph. The edges
// may have to be in order, as those of a path are.
func (m *model) startsFor(p plan) []plan {
	if !slices.ContainsFunc(m.tokens, func(n *node) bool { return p.rules[n.id] == edges && m.fields[n.id].ends != nil }) {
		return []plan{p}
	}
	inOrder := p
	inOrder.shape.kind = path
	return []plan{p, inOrder}
}

// tryGrowing raises a small plan's sizes toward trialSize, to see whether the model lets them grow.
func (g *grower) tryGrowing(small plan) attempt {
	tests := g.playing(testCount)
	upToTrial := func(n *node) int64 { return g.ceilings(g.trialSize(n), 1)(n) }
	a := attempt{model: g.model, spelling: g.spelling, size: 1}
	a.plan = g.raiseAll(g.lowest(small, tests), upToTrial)
	withTests := a.plan
	for _, n := range tests { // raised alone, since it may share a limit with the other sizes
		withTests = withTests.with(n, g.raised(small, n, g.trialSize(n)))
	}
	// The words of a list may be the template's own, whose length no setting changes.
	for _, n := range g.sizes {
		if !n.isListedWord() {
			a.size *= float64(1 + withTests.values[n.id])
		}
	}
	a.allGrew = !g.isMuddled && all(g.sizes, func(n *node) bool {
		return g.hasGrown(withTests, n) || n.isListedWord() && g.fields[n.id].length == nil
	})
	return a
}

func (g *grower) hasGrown(p plan, n *node) bool {
	if _, limit, stated := g.rangeIn(p, n); stated {
		return p.values[n.id] >= min(limit, g.trialSize(n))
	}
	return p.values[n.id] >= g.templateColumn(n)[0]+3
}

func (m *model) trialSize(n *node) int64 { return max(trialCount, m.templateColumn(n)[0]+3) }

// fillChoices returns plans with the template's settings and a fill for each group, the safest choices first.
// The last plan copies the template.
func (m *model) fillChoices() (plans []plan) {
	const mostChoices = 60
	nodes := len(m.format)
	template := plan{
		values:   make([]int64, nodes),
		rules:    make([]*rule, nodes),
		patterns: make([]pattern, nodes),
	}
	for _, n := range m.settings {
		template.values[n.id] = m.templateColumn(n)[0]
	}
	template = template.filled(m.format, fill{copied, random})
	type choice struct {
		plan
		rank int
	}
	choices := []choice{{plan: template}}
	for _, gr := range m.groups {
		var longer []choice
		for _, c := range choices {
			for rank, f := range gr.fills {
				longer = append(longer, choice{c.filled(gr.nodes, f), c.rank + rank})
			}
		}
		slices.SortStableFunc(longer, func(a, b choice) int { return a.rank - b.rank })
		choices = longer[:min(len(longer), mostChoices)]
	}
	for _, c := range choices {
		plans = append(plans, c.plan)
	}
	return append(plans, template)
}
