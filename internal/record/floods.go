package record

// Floods is what the colony expects of the fluid that it sees.
type Floods struct {
	Cordon       []Threat `msgpack:"cordon"`
	NextForecast int32    `msgpack:"next_forecast"`
}

// Threat is a tile that is expected to flood.
type Threat struct {
	At         Point  `msgpack:"at"`
	Tick       int32  `msgpack:"tick"`
	Fluid      string `msgpack:"fluid"`
	ForeseenAt int32  `msgpack:"foreseen_at"`
}
