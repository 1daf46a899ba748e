import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

/** Whack-a-mole on a square grid. x is the row and y the column, both counted from 0. */
public class WhackAMole {
  private int score;
  private int molesLeft;
  private int attemptsLeft;
  private final char[][] moleGrid;

  public WhackAMole(int numAttempts, int gridDimension) {
    attemptsLeft = numAttempts;
    moleGrid = new char[gridDimension][gridDimension];
    for (char[] row : moleGrid) {
      Arrays.fill(row, '*');
    }
  }

  /** Puts a mole on an empty cell, and says whether it could. */
  public boolean place(int x, int y) {
    if (!isOnGrid(x, y) || moleGrid[x][y] != '*') {
      return false;
    }
    moleGrid[x][y] = 'M';
    molesLeft++;
    return true;
  }

  /** On the grid a whack costs an attempt, and on a mole it scores a point. */
  public void whack(int x, int y) {
    if (!isOnGrid(x, y)) {
      return;
    }
    attemptsLeft--;
    if (moleGrid[x][y] == 'M') {
      moleGrid[x][y] = 'W';
      score++;
      molesLeft--;
    }
  }

  public void printGridToUser() {
    print(false);
  }

  public void printGrid() {
    print(true);
  }

  private boolean isOnGrid(int x, int y) {
    return x >= 0 && y >= 0 && x < moleGrid.length && y < moleGrid.length;
  }

  private void print(boolean showMoles) {
    for (char[] row : moleGrid) {
      String line = "";
      for (char cell : row) {
        line += (cell == 'M' && !showMoles ? '*' : cell) + " ";
      }
      System.out.println(line.trim());
    }
  }

  public static void main(String[] args) {
    WhackAMole game = new WhackAMole(50, 10);
    Random random = new Random();
    while (game.molesLeft < 10) {
      game.place(random.nextInt(10), random.nextInt(10));
    }

    Scanner input = new Scanner(System.in);
    System.out.println("You have 50 attempts to whack 10 moles. Type -1 -1 to give up.");
    while (game.molesLeft > 0 && game.attemptsLeft > 0) {
      game.printGridToUser();
      System.out.print("Row and column: ");
      int x = input.nextInt();
      int y = input.nextInt();
      if (x == -1 && y == -1) {
        game.printGrid();
        return;
      }
      game.whack(x, y);
      System.out.println("Score: " + game.score + ", attempts left: " + game.attemptsLeft);
    }
    System.out.println(game.molesLeft == 0 ? "You win!" : "Game over.");
  }
}
