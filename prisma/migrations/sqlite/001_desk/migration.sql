CREATE TABLE "Desk" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL DEFAULT 'My desk',
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "currency" TEXT NOT NULL DEFAULT 'USD',
    "baseRate" REAL NOT NULL DEFAULT 0.05,
    "synthetic" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL DEFAULT 0,
    "accessVersion" INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE "Strategy" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "ownerId" TEXT,
    "currency" TEXT NOT NULL,
    "breakEven" REAL NOT NULL DEFAULT 0.5,
    "scratchBand" BIGINT NOT NULL DEFAULT 0,
    "worstDay" BIGINT,
    "status" TEXT NOT NULL DEFAULT 'active',
    "version" INTEGER NOT NULL,
    CONSTRAINT "Strategy_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "SettingChange" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "strategyId" INTEGER,
    "setting" TEXT NOT NULL,
    "from" TEXT,
    "to" TEXT,
    "authorId" TEXT,
    "author" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "reason" TEXT,
    "at" BIGINT NOT NULL,
    CONSTRAINT "SettingChange_strategyId_fkey" FOREIGN KEY ("strategyId") REFERENCES "Strategy" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "Change" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "kind" TEXT NOT NULL,
    "authorId" TEXT,
    "author" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "reason" TEXT,
    "at" BIGINT NOT NULL
);

CREATE TABLE "Entry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "tradeId" INTEGER NOT NULL,
    "changeId" INTEGER NOT NULL,
    "strategyId" INTEGER NOT NULL,
    "stage" TEXT NOT NULL,
    "closedAt" BIGINT NOT NULL,
    "openedAt" BIGINT,
    "pnl" BIGINT,
    "outcome" TEXT,
    "fees" BIGINT,
    "symbol" TEXT,
    "side" TEXT,
    "positionId" TEXT,
    "externalId" TEXT,
    "note" TEXT,
    "assumedOffset" INTEGER,
    CONSTRAINT "Entry_changeId_fkey" FOREIGN KEY ("changeId") REFERENCES "Change" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Entry_strategyId_fkey" FOREIGN KEY ("strategyId") REFERENCES "Strategy" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "Reversal" (
    "entryId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "tradeId" INTEGER NOT NULL,
    "changeId" INTEGER NOT NULL,
    "replacementId" INTEGER,
    CONSTRAINT "Reversal_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "Entry" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Reversal_changeId_fkey" FOREIGN KEY ("changeId") REFERENCES "Change" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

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
    "lastClosedAt" BIGINT NOT NULL,
    "history" TEXT NOT NULL,
    "earlier" TEXT NOT NULL,

    PRIMARY KEY ("strategyId", "stage"),
    CONSTRAINT "Tally_strategyId_fkey" FOREIGN KEY ("strategyId") REFERENCES "Strategy" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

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
    "marks" TEXT NOT NULL,

    PRIMARY KEY ("strategyId", "stage", "day"),
    CONSTRAINT "DayTally_strategyId_fkey" FOREIGN KEY ("strategyId") REFERENCES "Strategy" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "Effect" (
    "changeId" INTEGER NOT NULL,
    "strategyId" INTEGER NOT NULL,
    "stage" TEXT NOT NULL,
    "trades" INTEGER NOT NULL,
    "lossesTurned" INTEGER NOT NULL,
    "reversedId" INTEGER,
    "addedId" INTEGER,
    "breakEven" REAL NOT NULL,
    "winsBefore" INTEGER NOT NULL,
    "lossesBefore" INTEGER NOT NULL,
    "winsAfter" INTEGER NOT NULL,
    "lossesAfter" INTEGER NOT NULL,

    PRIMARY KEY ("changeId", "strategyId", "stage"),
    CONSTRAINT "Effect_changeId_fkey" FOREIGN KEY ("changeId") REFERENCES "Change" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Effect_strategyId_fkey" FOREIGN KEY ("strategyId") REFERENCES "Strategy" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "Decision" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "strategyId" INTEGER NOT NULL,
    "from" TEXT NOT NULL,
    "to" TEXT NOT NULL,
    "authorId" TEXT,
    "author" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "at" BIGINT NOT NULL,
    "figures" TEXT NOT NULL,
    CONSTRAINT "Decision_strategyId_fkey" FOREIGN KEY ("strategyId") REFERENCES "Strategy" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "Review" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "title" TEXT NOT NULL,
    "note" TEXT,
    "authorId" TEXT,
    "author" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "at" BIGINT NOT NULL,
    "lastChangeId" INTEGER NOT NULL,
    "lastEntryId" INTEGER NOT NULL,
    "lastDecisionId" INTEGER NOT NULL,
    "until" BIGINT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "figures" TEXT NOT NULL
);

CREATE TABLE "PriceSeries" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "column" TEXT NOT NULL,
    "days" INTEGER NOT NULL,
    "missing" INTEGER NOT NULL,
    "firstDay" INTEGER NOT NULL,
    "lastDay" INTEGER NOT NULL,
    "prices" TEXT NOT NULL,
    "isBenchmark" BOOLEAN NOT NULL DEFAULT false,
    "ownerId" TEXT,
    "savedAt" BIGINT NOT NULL
);

CREATE TABLE "Import" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "fileName" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "firstEntryId" INTEGER NOT NULL,
    "lastEntryId" INTEGER NOT NULL,
    "added" INTEGER NOT NULL,
    "corrected" INTEGER NOT NULL,
    "duplicates" INTEGER NOT NULL,
    "skipped" INTEGER NOT NULL,
    "records" TEXT NOT NULL,
    "undoId" INTEGER,
    "undoKept" INTEGER,
    CONSTRAINT "Import_id_fkey" FOREIGN KEY ("id") REFERENCES "Change" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Import_undoId_fkey" FOREIGN KEY ("undoId") REFERENCES "Change" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "SavedMapping" (
    "signature" TEXT NOT NULL PRIMARY KEY,
    "answers" TEXT NOT NULL
);

CREATE TABLE "Receipt" (
    "authorId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "answer" TEXT NOT NULL,

    PRIMARY KEY ("authorId", "key")
);

CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "hash" TEXT NOT NULL,
    "ending" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revokedAt" DATETIME,
    CONSTRAINT "ApiToken_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "PasswordLink" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "PasswordLink_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "SignInAttempts" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "count" INTEGER NOT NULL,
    "resetsAt" DATETIME NOT NULL
);

CREATE TABLE "SessionSecret" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "value" TEXT NOT NULL
);

CREATE TABLE "User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "role" TEXT NOT NULL,
    "disabled" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL
);

CREATE TABLE "Session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Account" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "password" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" DATETIME,
    "refreshTokenExpiresAt" DATETIME,
    "scope" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Verification" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL
);

CREATE UNIQUE INDEX "Strategy_nameKey_key" ON "Strategy"("nameKey");

CREATE INDEX "Strategy_version_idx" ON "Strategy"("version");

CREATE INDEX "SettingChange_strategyId_idx" ON "SettingChange"("strategyId");

CREATE INDEX "Entry_strategyId_stage_closedAt_tradeId_idx" ON "Entry"("strategyId", "stage", "closedAt", "tradeId");

CREATE INDEX "Entry_strategyId_stage_positionId_idx" ON "Entry"("strategyId", "stage", "positionId") WHERE "positionId" IS NOT NULL;

CREATE INDEX "Entry_strategyId_stage_externalId_idx" ON "Entry"("strategyId", "stage", "externalId") WHERE "externalId" IS NOT NULL;

CREATE INDEX "Reversal_tradeId_idx" ON "Reversal"("tradeId");

CREATE INDEX "Reversal_changeId_idx" ON "Reversal"("changeId");

CREATE UNIQUE INDEX "PriceSeries_nameKey_key" ON "PriceSeries"("nameKey");

CREATE UNIQUE INDEX "Import_undoId_key" ON "Import"("undoId");

CREATE UNIQUE INDEX "ApiToken_hash_key" ON "ApiToken"("hash");

CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

CREATE UNIQUE INDEX "Session_token_key" ON "Session"("token");

CREATE INDEX "Session_userId_idx" ON "Session"("userId");

CREATE INDEX "Account_userId_idx" ON "Account"("userId");

