import java.util.Random;
import java.util.Scanner;

/** One round of the dice wager: bet, roll two dice, and win by their sum. */
public class DiceGame {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    Random random = new Random();

    System.out.println("Enter your wager amount: ");
    double wager = input.nextDouble();

    if (wager <= 0) {
      System.out.println("Invalid bet.");
      wager = 0;
    } else if (wager < 15) {
      System.out.println("Small bet.");
    } else if (wager < 60) {
      System.out.println("Medium bet.");
    } else {
      System.out.println("High roller.");
    }

    System.out.println("Rolling the dice!");
    int first = random.nextInt(6) + 1;
    int second = random.nextInt(6) + 1;
    System.out.println("You rolled " + first + " and " + second + ".");

    int sum = first + second;
    int multiplier;
    if (sum == 2 || sum == 12) {
      System.out.println("Big Winner!");
      multiplier = 15;
    } else if (sum == 3 || sum == 11) {
      System.out.println("Medium Winner!");
      multiplier = 10;
    } else if (sum == 4 || sum == 10) {
      System.out.println("Small Winner.");
      multiplier = 5;
    } else if (sum == 5 || sum == 9) {
      System.out.println("Draw.");
      multiplier = 1;
    } else {
      System.out.println("You lose.");
      multiplier = 0;
    }

    System.out.println("You won $" + wager * multiplier);
  }
}
