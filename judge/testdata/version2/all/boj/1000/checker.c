#include <stdio.h>
int main(int argc, char **argv) { int n = 0; fscanf(fopen(argv[2], "r"), "%d", &n); return n % 2 == 0; }
