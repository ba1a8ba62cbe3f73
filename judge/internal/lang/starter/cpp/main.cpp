// Reads numbers and prints their sum. Replace that with your solution.
#include <iostream>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    long long n, sum = 0;
    while (cin >> n) sum += n;
    cout << sum << '\n';
}
