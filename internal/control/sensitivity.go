package control

// Sensitivity is how little a stick or a finger must move to steer.
type Sensitivity string

// The sensitivities.
const (
	LowSensitivity    Sensitivity = "low"
	NormalSensitivity Sensitivity = "normal"
	HighSensitivity   Sensitivity = "high"
)

// Sensitivities lists every sensitivity, the lowest first.
func Sensitivities() []Sensitivity {
	return []Sensitivity{LowSensitivity, NormalSensitivity, HighSensitivity}
}

// Scale adjusts a distance that a stick or a finger must move at the normal sensitivity.
func (s Sensitivity) Scale(distance float64) float64 {
	switch s {
	case LowSensitivity:
		return distance * 4 / 3
	case HighSensitivity:
		return distance * 2 / 3
	}
	return distance
}
