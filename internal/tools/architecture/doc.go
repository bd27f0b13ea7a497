// Package architecture holds the rest of the module to its design. It has only
// tests.
//
// The layout rules say which packages exist and what each may import. They
// read syntax alone, so they cover every file whatever its build tags. The
// determinism rules keep from simulation code whatever could make two runs
// differ, and need types. Each set also runs on a small module in testdata that
// breaks every rule, on the lines marked "// want".
package architecture
