// Package packaging holds what the packages add to the game. Its icon is the window's too.
package packaging

import _ "embed" // for go:embed

// Icon is a PNG, made from icon.svg by make icons.
//
//go:embed icon-64.png
var Icon string
