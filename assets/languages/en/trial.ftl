medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-platinum = Platinum
