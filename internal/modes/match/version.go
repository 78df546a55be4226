package match

// The versions of the rules, which are also those of the replay format. A game
// keeps the version that it began under. A new game takes the oldest version that
// can hold it, so that as many releases as possible can show its replay.
const (
	// version2 added Arcade, Feast, the wide arenas and turn-based games.
	version2 = 2
	// version3 added fair blocks, haste, Together, assisted seats and a friend's score.
	version3 = 3
)

// oldestVersion is the first version that can hold the game.
func (s Setup) oldestVersion() int {
	version := max(s.Mode.Kind().Version, s.Variant.Twists.Version())
	if s.TurnBased || s.Arena != "" && s.Arena != Square {
		version = max(version, version2)
	}
	if s.Assisted.Any() || s.Friend.Known {
		version = max(version, version3)
	}
	return version
}

// newGameVersion is the version that a new game begins under.
func (s Setup) newGameVersion() int {
	if s.Variant.Twists.DropsBlocks() {
		return max(s.oldestVersion(), version3)
	}
	return s.oldestVersion()
}
