# A syntax error.
if input()
    print(92)
