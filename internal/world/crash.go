package world

// Crash is how a snake died.
type Crash struct {
	Into Obstacle
	At   Cell // off the board, if the snake hit the edge
}

// Obstacle is what a snake can run into.
type Obstacle uint8

// The obstacles.
const (
	Nothing Obstacle = iota
	Wall
	Itself
	Rival
	Reflection // the mirror snake
	Rock       // a Stone
	Skin       // a ShedSkin
	Lock       // a LockedApple

	obstacleCount // stays last
)

// Obstacles lists every obstacle but Nothing, so that a test can check that each has a message.
func Obstacles() (all []Obstacle) {
	for obstacle := Wall; obstacle < obstacleCount; obstacle++ {
		all = append(all, obstacle)
	}
	return all
}
