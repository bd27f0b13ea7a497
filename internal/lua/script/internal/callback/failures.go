package callback

import (
	"cmp"
	"slices"

	"colony/internal/record"
	"colony/internal/text"
)

// Failures lists the errors that the functions have met, each once.
func (r *Runner) Failures() (failures []string) {
	for _, f := range r.functions {
		if failure := cmp.Or(f.failure, f.warning); failure != "" && !slices.Contains(failures, failure) {
			failures = append(failures, failure)
		}
	}
	return failures
}

// ClearFailures switches every function on again.
func (r *Runner) ClearFailures() {
	for _, f := range r.functions {
		f.failure = ""
	}
}

// Snapshot lists the functions that are switched off.
func (r *Runner) Snapshot() (saved []record.Failure) {
	for _, f := range r.functions {
		if f.failure != "" {
			saved = append(saved, record.Failure{Number: int32(f.number), Source: f.source, Error: f.failure})
		}
	}
	return saved
}

// Restore switches off each saved function that still has its number and its source.
func (r *Runner) Restore(saved []record.Failure) {
	for _, failure := range saved {
		i := int(failure.Number)
		if 0 <= i && i < len(r.functions) && r.functions[i].source == failure.Source {
			r.functions[i].failure = text.Clean(failure.Error)
		}
	}
}
