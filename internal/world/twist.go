package world

// Twist is one change to the rules of Arcade. It sets only the hooks it needs.
type Twist struct {
	Name, Title, Blurb string
	Sketch             []string // a picture, in the characters of match.Kind's
	Bit                Twists   // itself, as a mix

	amend   func(*Rules)               // before the game
	suits   func(*World, Cell) bool    // is this a good place for an apple?
	served  func(w *World, number int) // an apple has just fallen
	took    func(*World, bite) bite    // the head is about to take an item
	stepped func(*World, Event) Event  // the snake has had its step
}

// bite is the taking of an item, which a twist may change.
type bite struct {
	item  Item
	to    Cell // where the head ends up
	event Event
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
	}
	for i := range table {
		table[i].Bit = 1 << i
	}
	return table
}

// Twists is a mix: the Bit of each twist in it.
type Twists uint16

// Has reports whether a twist is in the mix.
func (t Twists) Has(twist Twist) bool { return t&twist.Bit != 0 }

// List is the twists in the mix, in the order of the table.
func (t Twists) List() (list []Twist) {
	for _, twist := range AllTwists() {
		if t.Has(twist) {
			list = append(list, twist)
		}
	}
	return list
}

// Names is their names, in the same order.
func (t Twists) Names() (names []string) {
	for _, twist := range t.List() {
		names = append(names, twist.Name)
	}
	return names
}

// translatable has make translations pick up a text, which the window then translates.
func translatable(text string) string { return text }
