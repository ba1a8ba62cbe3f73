module bojlocal

go 1.22
