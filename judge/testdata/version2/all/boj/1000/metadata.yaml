title: "any odd number"
timeLimitMs: 500
memoryLimitMb: 32
isSpecialJudge: true
outputOnly: true
