package problem

// An Origin says where an input came from, and so who stands behind it.
type Origin int

const (
	// Files with a stored answer.
	UserCase Origin = iota
	CollectionCase
	BuiltInCase

	// Files that a reference must answer.
	UserInput
	CollectionInput
	SavedInput // -save wrote it with no answer, as its case was unsure

	// What a generator prints for a seed.
	UserSeed
	CollectionSeed // a seed that the collection checks its own programs on
	NewSeed        // any other seed, of a collection's generator or a built-in one

	// What a singlegen program prints. Such inputs are usually large.
	UserSingle
	CollectionSingle

	// What the judge makes with the validator's help.
	Corner // as small as is allowed
	Grown  // as large as is allowed
	Varied // small, and made from another by random changes
	Shrunk // from an input that failed

	Typed // on standard input
)

// IsStored reports whether the input and its answer are both on disk, or built in.
func (o Origin) IsStored() bool { return o == UserCase || o == CollectionCase || o == BuiltInCase }

// IsFile reports whether somebody stored the input, with or without an answer.
func (o Origin) IsFile() bool {
	return o.IsStored() || o == UserInput || o == CollectionInput || o == SavedInput
}

// IsUsers reports whether the user, or a program of the user's, wrote the input.
func (o Origin) IsUsers() bool {
	return o.IsUsersFile() || o == UserSeed || o == UserSingle || o == Typed
}

// IsUsersFile reports whether the input is a file of the user's.
func (o Origin) IsUsersFile() bool { return o == UserCase || o == UserInput || o == SavedInput }

// IsCollections reports whether a collection has checked its programs on the input.
func (o Origin) IsCollections() bool {
	return o == CollectionCase || o == CollectionInput || o == CollectionSeed || o == CollectionSingle
}

// IsMade reports whether the judge chose the input, so that no program has met it before.
func (o Origin) IsMade() bool { return o == NewSeed || o == Shrunk || o.IsReshaped() }

// IsReshaped reports whether the judge made the input from others, by asking the validator what it allows.
func (o Origin) IsReshaped() bool { return o == Corner || o == Grown || o == Varied }

// A Stage is a group of origins, as reports count them.
type Stage string

const (
	StoredStage    Stage = "stored"
	GeneratedStage Stage = "generated"
	LargestStage   Stage = "largest"
)

// Stages lists the stages in the order of judging, which is that of their cost.
var Stages = []Stage{StoredStage, GeneratedStage, LargestStage}

// Stage is "" for an input that is not among a problem's cases.
func (o Origin) Stage() Stage {
	switch o {
	case UserCase, CollectionCase, BuiltInCase:
		return StoredStage
	case UserSingle, CollectionSingle, Grown:
		return LargestStage
	case Typed, Shrunk:
		return ""
	}
	return GeneratedStage
}
