package script

import "sync"

// memo keeps results that are the same for every game in the process.
type memo[K comparable, V any] struct {
	mutex  sync.Mutex
	values map[K]V
}

// get returns the value of a key, which it works out the first time. An error is
// not kept.
func (m *memo[K, V]) get(key K, work func() (V, error)) (V, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if value, known := m.values[key]; known {
		return value, nil
	}
	value, err := work()
	if err != nil {
		return value, err
	}
	if m.values == nil {
		m.values = map[K]V{}
	}
	m.values[key] = value
	return value, nil
}
