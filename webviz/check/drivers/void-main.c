// `void main` leaves the exit status to chance. The compiler is told to rename it, and we call it.
#undef main

void main_of_the_solution();

int main(int count, char** arguments) {
    main_of_the_solution(count, arguments);
    return 0;
}
