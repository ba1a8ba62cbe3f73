package ruling

import (
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
)

// Evidence is all that is known of one case. Gathering it may run programs; it is plain data here.
type Evidence struct {
	Run        Run // the solution's run, checked against the case's answer
	Input      Input
	References []Reference // the references that were asked; for a stored answer, only those that dispute it
	Problem    Problem
	Machine    Machine
	ShrunkFrom Ruling // for a shrunk input: the ruling on the input that shrinking began with
}

// A Run is what came of running the solution and checking its output against one answer.
type Run struct {
	Verdict          verdict.Verdict
	NeedsExtraTime   bool // the solution passed, with extra time that the problem may not give
	IsAnswerRejected bool // the checker says that the answer is wrong, so it cannot judge the output
}

// A Reference is what one reference did on the input, and how the solution compares with it.
type Reference struct {
	problem.Response
	Solution Run // against this reference's answer
}

// Input holds what is known of a case's input.
type Input struct {
	Origin        problem.Origin
	WasChanged    bool // the input's file, or the answer's, has changed since the judge began
	IsRefused     bool // the validator does not allow the input
	IsNotUTF8     bool // the user saved the input or its answer in another encoding
	HasEmptyLine  bool // and no stored input has an empty line; cin >> skips such a line, and misreads the rest
	HasOpenSize   bool // the validator sets no real bound on one of its sizes
	HasNarrowType bool // a program that made the case has a type with fewer bits than on the site
}

// Problem holds what is known of the problem's own programs.
type Problem struct {
	IsOwn          bool // every program that helped to make the case is the user's, or built in
	HasManyAnswers bool // many outputs are right, and no checker tells them from wrong ones
	HasShortLimit  bool // the time limit is so short that the problem seldom gives extra time
}

// Machine holds the ways in which this machine gives the solution less than the site does.
type Machine struct {
	HasNarrowType     bool // the solution uses a type that has fewer bits here
	RanOutOfStack     bool // the solution crashed as from deep recursion, in a runtime with far less stack here
	RefusedProcesses  bool // confinement kept the solution from working with several processes
	HasLargerRuntime  bool // the solution passes with the memory that its runtime takes here and not on the site
	IsRuntimeTooLarge bool // a program that does nothing breaks the memory limit too
}
