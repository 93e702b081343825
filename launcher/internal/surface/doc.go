// Package surface holds only tests. They compare what others build on, the
// exported API and the command line, with its record in the api folder.
package surface
