-- The column takes a new name, so that an older instance left running can neither read nor write a strategy.
ALTER TABLE "Strategy" ADD COLUMN "pinnedBreakEven" REAL;
UPDATE "Strategy" SET "pinnedBreakEven" = "breakEven"
WHERE "breakEven" <> 0.5 OR "id" IN (SELECT "strategyId" FROM "SettingChange" WHERE "setting" = 'breakEven');
ALTER TABLE "Strategy" DROP COLUMN "breakEven";

ALTER TABLE "Effect" ADD COLUMN "pEdgeBefore" REAL;
ALTER TABLE "Effect" ADD COLUMN "pEdgeAfter" REAL;

-- A desk with trades stays at format 1, and so has its tallies rebuilt from the ledger when it is opened.
ALTER TABLE "Desk" ADD COLUMN "tallyFormat" INTEGER NOT NULL DEFAULT 1;
UPDATE "Desk" SET "tallyFormat" = 2 WHERE NOT EXISTS (SELECT 1 FROM "Entry");

DROP TABLE "Tally";
CREATE TABLE "Tally" (
    "strategyId" INTEGER NOT NULL,
    "stage" TEXT NOT NULL,
    "trades" INTEGER NOT NULL,
    "unpriced" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "losses" INTEGER NOT NULL,
    "scratches" INTEGER NOT NULL,
    "priced" INTEGER NOT NULL,
    "pricedWins" INTEGER NOT NULL,
    "pricedLosses" INTEGER NOT NULL,
    "netPnl" TEXT NOT NULL,
    "grossWin" TEXT NOT NULL,
    "grossLoss" TEXT NOT NULL,
    "squaredWins" TEXT NOT NULL,
    "squaredLosses" TEXT NOT NULL,
    "history" TEXT NOT NULL,
    "earlier" TEXT NOT NULL,

    PRIMARY KEY ("strategyId", "stage"),
    CONSTRAINT "Tally_strategyId_fkey" FOREIGN KEY ("strategyId") REFERENCES "Strategy" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

DROP TABLE "DayTally";
CREATE TABLE "DayTally" (
    "strategyId" INTEGER NOT NULL,
    "stage" TEXT NOT NULL,
    "day" INTEGER NOT NULL,
    "trades" INTEGER NOT NULL,
    "unpriced" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "losses" INTEGER NOT NULL,
    "scratches" INTEGER NOT NULL,
    "priced" INTEGER NOT NULL,
    "pricedWins" INTEGER NOT NULL,
    "pricedLosses" INTEGER NOT NULL,
    "netPnl" TEXT NOT NULL,
    "grossWin" TEXT NOT NULL,
    "grossLoss" TEXT NOT NULL,
    "squaredWins" TEXT NOT NULL,
    "squaredLosses" TEXT NOT NULL,
    "lastClosedAt" BIGINT NOT NULL,
    "high" TEXT NOT NULL,
    "low" TEXT NOT NULL,
    "fall" TEXT NOT NULL,
    "marks" TEXT NOT NULL,

    PRIMARY KEY ("strategyId", "stage", "day"),
    CONSTRAINT "DayTally_strategyId_fkey" FOREIGN KEY ("strategyId") REFERENCES "Strategy" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
