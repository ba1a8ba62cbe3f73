// A package that is not main builds no program.
package queens

func main() {}
