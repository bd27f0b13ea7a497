package fixed

// Vec is a position, a displacement or a velocity. Y grows downward.
type Vec struct{ X, Y Num }

// Add returns v+u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

// Sub returns v-u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

// Scale returns v*times/over.
func (v Vec) Scale(times, over Num) Vec { return Vec{v.X.Scale(times, over), v.Y.Scale(times, over)} }

// Dot returns the dot product of v and u.
func (v Vec) Dot(u Vec) Product { return v.X.Times(u.X) + v.Y.Times(u.Y) }

// Len returns the length of v.
func (v Vec) Len() Num { return v.Dot(v).Sqrt() }

// Limit returns v, shortened if it is longer than most.
func (v Vec) Limit(most Num) Vec {
	if length := v.Len(); length > most {
		return v.Scale(most, length)
	}
	return v
}
