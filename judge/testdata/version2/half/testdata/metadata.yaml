title: "반"
timeLimitMs: 500
memoryLimitMb: 32
isSpecialJudge: true
