import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** A prize wheel of 20 slices. */
public class GameWheel {
  private static final String[] COLORS = {"black", "red", "blue"};
  private static final int[] PRESET_PRIZES = {
    4000, 10, 200, 30, 400, 5000, 600, 50, 800, 90,
    10000, 110, 1200, 130, 1400, 15000, 1600, 230, 2400, 190
  };

  private final ArrayList<Slice> slices = new ArrayList<>();
  private final Random random = new Random();
  private int currentPos = 0;

  public GameWheel() {
    this(PRESET_PRIZES);
  }

  public GameWheel(int[] prizes) {
    for (int i = 0; i < prizes.length; i++) {
      slices.add(new Slice(colorAt(i), prizes[i]));
    }
  }

  private static String colorAt(int index) {
    if (index % 5 == 0) {
      return "black";
    }
    return index % 2 == 1 ? "red" : "blue";
  }

  public Slice getSlice(int index) {
    return slices.get(index);
  }

  /** Moves to another slice. The next ten are half again as likely as the other nine. */
  public Slice spinWheel() {
    int lot = random.nextInt(48);
    int step = lot < 38 ? lot % 19 + 1 : lot - 37;
    currentPos = (currentPos + step) % slices.size();
    return slices.get(currentPos);
  }

  /** Reorders the slices at random. Each index keeps its colour. */
  public void scramble() {
    for (String color : COLORS) {
      List<Slice> pile = slicesOf(color);
      Collections.shuffle(pile, random);
      dealBack(color, pile);
    }
  }

  /** Makes the prizes rise within each colour. Each index keeps its colour. */
  public void sort() {
    for (String color : COLORS) {
      List<Slice> pile = slicesOf(color);
      pile.sort(Comparator.comparingInt(Slice::getPrizeAmount));
      dealBack(color, pile);
    }
  }

  private List<Slice> slicesOf(String color) {
    List<Slice> pile = new ArrayList<>();
    for (Slice slice : slices) {
      if (slice.getColor().equals(color)) {
        pile.add(slice);
      }
    }
    return pile;
  }

  private void dealBack(String color, List<Slice> pile) {
    for (int i = 0; i < slices.size(); i++) {
      if (colorAt(i).equals(color)) {
        slices.set(i, pile.remove(0));
      }
    }
  }

  @Override
  public String toString() {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < slices.size(); i++) {
      lines.add(i + " - " + slices.get(i));
    }
    return String.join("\n", lines);
  }
}
