CREATE TABLE "FillBook" (
    "id" INTEGER NOT NULL,
    "strategyId" INTEGER NOT NULL,
    "stage" TEXT NOT NULL,
    "prefix" TEXT NOT NULL,
    "account" TEXT,
    "hedgeSide" TEXT,
    "contract" TEXT NOT NULL,
    "symbol" TEXT NOT NULL,
    "expiry" INTEGER,
    "open" TEXT,
    "lastFillAt" BIGINT,
    "savedIn" INTEGER NOT NULL,

    CONSTRAINT "FillBook_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "FillBook_strategyId_contract_idx" ON "FillBook"("strategyId", "contract");
CREATE INDEX "FillBook_account_idx" ON "FillBook"("account");
CREATE INDEX "FillBook_savedIn_idx" ON "FillBook"("savedIn");

CREATE TABLE "FillPage" (
    "bookId" INTEGER NOT NULL,
    "firstAt" BIGINT NOT NULL,
    "carried" TEXT,
    "holders" TEXT NOT NULL,
    "fills" TEXT NOT NULL,

    CONSTRAINT "FillPage_pkey" PRIMARY KEY ("bookId", "firstAt")
);

CREATE TABLE "FillImport" (
    "id" INTEGER NOT NULL,
    "fills" INTEGER NOT NULL,
    "books" TEXT NOT NULL,
    "standIns" TEXT NOT NULL,

    CONSTRAINT "FillImport_pkey" PRIMARY KEY ("id")
);
