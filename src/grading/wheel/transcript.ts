import type { Line } from "../text/lines";
import { judgeEach, skipped, type Verdicts } from "../verdict";
import { readWheelLine, splitListings, splitPlays } from "./read";
import { judgeListing, judgePlayWording, judgeTotal } from "./text-judges";

export function judgeWheelTranscript(lines: readonly Line[]): Verdicts {
  const read = lines.map(readWheelLine);
  const [listings, plays] = [splitListings(read), splitPlays(read)];
  const verdicts: Verdicts = {};
  if (listings.length > 0) {
    verdicts["wheel/to-string"] = judgeEach(listings, (listing) => judgeListing(listing));
  }
  if (plays.length > 0) {
    verdicts["wheel/play-total"] = judgeEach(
      plays,
      (play) => judgeTotal(play),
      skipped("wheel/play-wording"),
    );
    verdicts["wheel/play-wording"] = judgeEach(plays, (play) => judgePlayWording(play));
  } else if (listings.length === 0) {
    verdicts["wheel/play-wording"] = judgePlayWording(read);
  }
  return verdicts;
}
