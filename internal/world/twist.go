package world

import "slices"

// Twist is one change to the rules of Arcade. To add one, write a file like
// twist_wrap.go, and add its line to AllTwists.
type Twist struct {
	Name    string   // in flags and files
	Title   string   // for players
	Blurb   string   // what it does, in a few words
	Sketch  []string // a picture, in the characters of look.Sketch
	Version int      // the version of the rules that introduced it
	Bit     Twists   // the mix that has only this twist; AllTwists sets it

	dropsBlocks bool // it puts obstacles on the floor, so Rules.FairBlocks applies
	hooks       hooks
}

// AllTwists is the table of twists. They act in this order, and challenge codes
// hold their places in it, so a new one goes last.
func AllTwists() []Twist {
	table := []Twist{
		wrap(),
		peaceful(),
		mirror(),
		flip(),
		warp(),
		keys(),
		poison(),
		rubble(),
		moult(),
		drift(),
		haste(),
	}
	for i := range table {
		table[i].Bit = 1 << i
	}
	return table
}

// hooks is how a twist takes part in a game. Each twist has a type that holds its
// state, embeds noHooks, and has clone and the other methods that it needs.
type hooks interface {
	// changeRules is called before the game.
	changeRules(r *Rules)
	// suitsApple reports whether a cell is a good place for a new apple.
	suitsApple(w *World, c Cell) bool
	// afterDrop is called when an apple has fallen.
	afterDrop(w *World, apple newApple)
	// onBite is called when the player's head is about to take an item.
	onBite(w *World, b bite) bite
	// afterMove is called in every step, before new apples fall. The event is the player's.
	afterMove(w *World, event Event) Event
	// changeSpeed may change the present speed, which is in per cent of the starting speed.
	changeSpeed(w *World, percent int) int
	// clone copies the twist's state.
	clone() hooks
}

// bite is the taking of an item, which a twist may change.
type bite struct {
	item  Item
	to    Cell // where the head ends up
	event Event
}

// noHooks changes nothing.
type noHooks struct{}

func (noHooks) changeRules(*Rules)                    {}
func (noHooks) suitsApple(*World, Cell) bool          { return true }
func (noHooks) afterDrop(*World, newApple)            {}
func (noHooks) onBite(_ *World, b bite) bite          { return b }
func (noHooks) afterMove(_ *World, event Event) Event { return event }
func (noHooks) changeSpeed(_ *World, percent int) int { return percent }

// Twists is a mix: the Bit of each twist in it.
type Twists uint32

// Has reports whether a twist is in the mix.
func (t Twists) Has(twist Twist) bool { return t&twist.Bit != 0 }

// List is the twists in the mix, in the order of the table.
func (t Twists) List() (list []Twist) {
	if t == 0 { // Classic asks at every step, and the table is slow to make.
		return nil
	}
	for _, twist := range AllTwists() {
		if t.Has(twist) {
			list = append(list, twist)
		}
	}
	return list
}

// Names is the names of the twists in the mix, in the same order.
func (t Twists) Names() (names []string) {
	for _, twist := range t.List() {
		names = append(names, twist.Name)
	}
	return names
}

// Version is the first version of the rules that has every twist in the mix.
func (t Twists) Version() (version int) {
	for _, twist := range t.List() {
		version = max(version, twist.Version)
	}
	return version
}

// DropsBlocks reports whether a twist in the mix puts obstacles on the floor.
func (t Twists) DropsBlocks() bool {
	return slices.ContainsFunc(t.List(), func(twist Twist) bool { return twist.dropsBlocks })
}

// translatable marks a text for make translations. The window translates it.
func translatable(text string) string { return text }
