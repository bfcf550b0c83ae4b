<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="he" sourcelanguage="en">
<context>
    <name>Analysis</name>
    <message>
        <source>No start or no goal</source>
        <translation>אין התחלה או אין יעד</translation>
    </message>
    <message>
        <source>Not solvable</source>
        <translation>אין פתרון</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>פתרון יחיד</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>כמה פתרונות</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>כלום</translation>
    </message>
    <message>
        <source>Unreachable areas</source>
        <translation>אזורים לא נגישים</translation>
    </message>
    <message>
        <source>Distance from the start</source>
        <translation>מרחק מההתחלה</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>פתרונות</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>קושי</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>מתבצע ניתוח…</translation>
    </message>
    <message>
        <source>To analyse a maze this large, open the Analysis panel.</source>
        <translation>כדי לנתח מבוך גדול כל כך, פתחו את הלשונית „ניתוח”.</translation>
    </message>
    <message>
        <source>False trails</source>
        <translation>דרכי שווא</translation>
    </message>
    <message>
        <source>Wrong turnings that leave the shortest path.</source>
        <translation>פניות שגויות שיוצאות מהמסלול הקצר ביותר.</translation>
    </message>
    <message>
        <source>Parts that no passage joins.</source>
        <translation>חלקים שאין ביניהם מעבר.</translation>
    </message>
    <message>
        <source>How many passages could be closed without cutting any cell off. A room counts as one cell.</source>
        <translation>כמה מעברים אפשר לסגור בלי לנתק אף תא. חדר נחשב לתא אחד.</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>תיקונים</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>קרוב</translation>
    </message>
    <message>
        <source>Halfway</source>
        <translation>מחצית הדרך</translation>
    </message>
    <message>
        <source>Farthest</source>
        <translation>הרחוק ביותר</translation>
    </message>
    <message>
        <source>Side moves</source>
        <translation>מהלכים ישרים</translation>
    </message>
    <message>
        <source>The fewest from start to goal, without diagonals.</source>
        <translation>המספר הקטן ביותר מההתחלה אל היעד, בלי אלכסונים.</translation>
    </message>
    <message numerus="yes">
        <source>%1 side move(s)</source>
        <translation>
            <numerusform>מהלך ישר %1</numerusform>
            <numerusform>%1 מהלכים ישרים</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 region(s)</source>
        <translation>
            <numerusform>אזור %1</numerusform>
            <numerusform>%1 אזורים</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loop(s)</source>
        <translation>
            <numerusform>לולאה %1</numerusform>
            <numerusform>%1 לולאות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 dead end(s)</source>
        <translation>
            <numerusform>מבוי סתום %1</numerusform>
            <numerusform>%1 מבואות סתומים</numerusform>
        </translation>
    </message>
    <message>
        <source>For its size</source>
        <translation>ביחס לגודלו</translation>
    </message>
    <message>
        <source>False trails count the more, the more of them is hidden behind bends and the more they seem to lead the right way. The word compares the maze with others of its size.</source>
        <translation>דרך מטעה נחשבת יותר ככל שחלק גדול ממנה מוסתר מאחורי פניות וככל שהיא נראית כמובילה לכיוון הנכון. המילה משווה את המבוך לאחרים בגודלו.</translation>
    </message>
    <message>
        <source>difficulty %1 (for its size: %2)</source>
        <translation>קושי %1 (ביחס לגודלו: %2)</translation>
    </message>
</context>
<context>
    <name>Automaton</name>
    <message>
        <source>“%1” is unknown. Expected one of: %2.</source>
        <translation>המילה „%1” אינה מוכרת. האפשרויות: %2.</translation>
    </message>
    <message>
        <source>The state “%1” is declared twice.</source>
        <translation>המצב „%1” מוגדר פעמיים.</translation>
    </message>
    <message>
        <source>An automaton has at most %1 states.</source>
        <translation>לאוטומט יש לכל היותר %1 מצבים.</translation>
    </message>
    <message>
        <source>The state “%1” is final, so no transition leaves it.</source>
        <translation>המצב „%1” סופי, ולכן אין מעבר שיוצא ממנו.</translation>
    </message>
    <message>
        <source>In the state “%1”, the event “%2” has two targets: “%3” and “%4”.</source>
        <translation>במצב „%1” יש לאירוע „%2” שני יעדים: „%3” ו־„%4”.</translation>
    </message>
    <message>
        <source>There is no state “%1”.</source>
        <translation>אין מצב בשם „%1”.</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>הצורה הנדרשת: %1</translation>
    </message>
    <message>
        <source>An automaton has at most %1 bytes.</source>
        <translation>גודלו של אוטומט הוא לכל היותר %1 בתים.</translation>
    </message>
    <message>
        <source>No state is marked as initial.</source>
        <translation>אף מצב אינו מסומן כהתחלתי (initial).</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>A book takes mazes of up to %1 cells a side, and %2 cells in all.</source>
        <translation>ספר מקבל מבוכים של עד %1 תאים בצלע, ועד %2 תאים בסך הכול.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>פתרונות</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>מבוך %1</translation>
    </message>
    <message>
        <source>One</source>
        <translation>אחד</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>שניים</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>ארבעה</translation>
    </message>
    <message>
        <source>Puzzle Book</source>
        <translation>ספר חידות</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>כותרת</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>שפה</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>נייר</translation>
    </message>
    <message>
        <source>Mazes per page</source>
        <translation>מבוכים בעמוד</translation>
    </message>
    <message>
        <source>“%1” makes no walls, so it cannot fill a book.</source>
        <translation>„%1” אינו יוצר קירות, ולכן אינו יכול למלא ספר.</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>שישה</translation>
    </message>
    <message>
        <source>Nine</source>
        <translation>תשעה</translation>
    </message>
    <message>
        <source>A title or a name has up to %1 characters, and a page of text up to %2.</source>
        <translation>כותרת או שם מכילים עד %1 תווים, ועמוד טקסט עד %2.</translation>
    </message>
    <message>
        <source>A book takes up to %1 mazes.</source>
        <translation>ספר מכיל עד %1 מבוכים.</translation>
    </message>
    <message>
        <source>This maze has no grown walls to roll again.</source>
        <translation>במבוך הזה אין קירות שצמחו ושאפשר להגריל מחדש.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>איך משחקים</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>עמוד %1</translation>
    </message>
    <message>
        <source>The book has no mazes yet.</source>
        <translation>עדיין אין מבוכים בספר.</translation>
    </message>
    <message>
        <source>Maze %1 has no solution.</source>
        <translation>למבוך %1 אין פתרון.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>עמודים</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>כותרת משנה</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>מאת</translation>
    </message>
    <message>
        <source>Copyright, publisher and ISBN, on the back of the title page.</source>
        <translation>זכויות יוצרים, הוצאה ומסת״ב, בגב עמוד השער.</translation>
    </message>
    <message>
        <source>A page of its own before the first maze.</source>
        <translation>עמוד נפרד לפני המבוך הראשון.</translation>
    </message>
    <message>
        <source>Adds an eighth of an inch at the outer edges, which the printer cuts off.</source>
        <translation>מוסיף שמינית אינץ׳ (3.2 מ״מ) בשוליים החיצוניים, שבית הדפוס חותך.</translation>
    </message>
    <message>
        <source>Leave the back of each maze blank</source>
        <translation>להשאיר את גב הדף ריק</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>טקסט</translation>
    </message>
    <message>
        <source>Imprint</source>
        <translation>עמוד זכויות</translation>
    </message>
    <message>
        <source>Answers per page</source>
        <translation>פתרונות בעמוד</translation>
    </message>
    <message>
        <source>Answers at the back</source>
        <translation>פתרונות בסוף הספר</translation>
    </message>
    <message>
        <source>Difficulty labels</source>
        <translation>ציון רמת הקושי</translation>
    </message>
    <message>
        <source>Page numbers</source>
        <translation>מספרי עמודים</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>גלישה (בליד)</translation>
    </message>
    <message>
        <source>The inner margin grows with the number of pages, as print on demand asks.</source>
        <translation>השוליים הפנימיים גדלים עם מספר העמודים, כנדרש בהדפסה לפי דרישה.</translation>
    </message>
    <message>
        <source>The book has no answers.</source>
        <translation>בספר אין פתרונות.</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>&amp;ייצוא PDF…</translation>
    </message>
    <message>
        <source>&amp;Book</source>
        <translation>&amp;ספר</translation>
    </message>
    <message>
        <source>New Mazes…</source>
        <translation>מבוכים חדשים…</translation>
    </message>
    <message>
        <source>From Files…</source>
        <translation>מקבצים…</translation>
    </message>
    <message>
        <source>From the Editor</source>
        <translation>מהעורך</translation>
    </message>
    <message>
        <source>The book could not be exported.</source>
        <translation>לא ניתן לייצא את הספר.</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>העמוד ה&amp;קודם</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>העמוד ה&amp;בא</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>עמוד %1 מתוך %2</translation>
    </message>
    <message>
        <source>Pages %1 and %2 of %3</source>
        <translation>עמודים %1 ו־%2 מתוך %3</translation>
    </message>
    <message>
        <source>The book was left as it is.</source>
        <translation>הספר נשאר כפי שהיה.</translation>
    </message>
    <message>
        <source>Add &amp;New Mazes…</source>
        <translation>הוספת מבוכים &amp;חדשים…</translation>
    </message>
    <message>
        <source>Add Mazes from &amp;Files…</source>
        <translation>הוספת מבוכים &amp;מקבצים…</translation>
    </message>
    <message>
        <source>Add the Maze in the &amp;Editor</source>
        <translation>הוספת המבוך שב&amp;עורך</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>הזזה ל&amp;מעלה</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>הזזה למ&amp;טה</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>&amp;שינוי שם</translation>
    </message>
    <message>
        <source>Roll &amp;Again</source>
        <translation>ה&amp;גרלה מחדש</translation>
    </message>
    <message>
        <source>&amp;Open in the Editor</source>
        <translation>&amp;פתיחה בעורך</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>ה&amp;סרה</translation>
    </message>
    <message>
        <source>&amp;Sort by Difficulty</source>
        <translation>מיון &amp;לפי קושי</translation>
    </message>
    <message>
        <source>Select a maze first.</source>
        <translation>בחרו קודם מבוך.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ring(s)</source>
        <translation>
            <numerusform>טבעת %1</numerusform>
            <numerusform>%1 טבעות</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 תאים</translation>
    </message>
    <message>
        <source>First maze</source>
        <translation>המבוך הראשון</translation>
    </message>
    <message>
        <source>Last maze</source>
        <translation>המבוך האחרון</translation>
    </message>
    <message>
        <source>to</source>
        <translation>עד</translation>
    </message>
    <message>
        <source>New Mazes</source>
        <translation>מבוכים חדשים</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>כמות</translation>
    </message>
    <message>
        <source>Cells across</source>
        <translation>רוחב בתאים</translation>
    </message>
    <message>
        <source>Each maze is as high as fills its page.</source>
        <translation>גובה כל מבוך נקבע כך שימלא את העמוד.</translation>
    </message>
    <message>
        <source>New Puzzle &amp;Book…</source>
        <translation>&amp;ספר חידות חדש…</translation>
    </message>
    <message>
        <source>The book could not be opened.</source>
        <translation>לא ניתן לפתוח את הספר.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Turn wide mazes sideways</source>
        <translation>סיבוב מבוכים רחבים</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translation>%1 בספר „%2”</translation>
    </message>
    <message>
        <source>Show on the &amp;Title Page</source>
        <translation>הצגה בעמוד השע&amp;ר</translation>
    </message>
    <message>
        <source>Cells of only %1 mm</source>
        <translation>תאים של %1 מ״מ בלבד</translation>
    </message>
    <message>
        <source>The book was closed, so changes here no longer reach it.</source>
        <translation>הספר נסגר, ולכן שינויים כאן כבר לא יגיעו אליו.</translation>
    </message>
    <message>
        <source>The book was saved.</source>
        <translation>הספר נשמר.</translation>
    </message>
    <message>
        <source>What you change here goes into the book at once. Close this tab to go back.</source>
        <translation>מה שתשנו כאן ייכנס מיד לספר. סגרו את הלשונית כדי לחזור.</translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message>
        <source>Size</source>
        <translation>גודל</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>שינוי גודל…</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>שיטה</translation>
    </message>
    <message>
        <source>Wall run</source>
        <translation>אורך קיר</translation>
    </message>
    <message>
        <source>How many segments a wall grows from its own tip before another post is picked. Longer walls make longer, more winding solutions.</source>
        <translation>בכמה מקטעים קיר צומח מהקצה שלו לפני שנבחר עמוד אחר. קירות ארוכים יוצרים פתרונות ארוכים ומפותלים יותר.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>צעד אחד</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>הנפשה</translation>
    </message>
    <message>
        <source>Grow anew</source>
        <translation>הצמחה מחדש</translation>
    </message>
    <message>
        <source>Clear walls</source>
        <translation>מחיקת הקירות</translation>
    </message>
    <message>
        <source>Pick a Random Seed</source>
        <translation>בחירת גרעין אקראי</translation>
    </message>
    <message>
        <source>The share of dead ends that are opened up into loops.</source>
        <translation>שיעור המבואות הסתומים שנפתחים ללולאות.</translation>
    </message>
    <message>
        <source>The share of cells that get an obstacle or terrain.</source>
        <translation>שיעור התאים שמקבלים מכשול או פני שטח.</translation>
    </message>
    <message>
        <source>Puts start and goal at the two ends of the longest path.</source>
        <translation>הצבת ההתחלה והיעד בשני קצותיו של המסלול הארוך ביותר.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>קומה</translation>
    </message>
    <message>
        <source>Choose a shape…</source>
        <translation>בחירת צורה…</translation>
    </message>
    <message>
        <source>Loops, %</source>
        <translation>לולאות, %</translation>
    </message>
    <message>
        <source>Density, %</source>
        <translation>צפיפות, %</translation>
    </message>
    <message>
        <source>Longest solution</source>
        <translation>הפתרון הארוך ביותר</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 מתוך %2</translation>
    </message>
    <message>
        <source>The drawn solution is to be the only one.</source>
        <translation>הפתרון שצויר אמור להיות היחיד.</translation>
    </message>
    <message>
        <source>Only squares can be woven.</source>
        <translation>אפשר לשזור רק ריבועים.</translation>
    </message>
    <message>
        <source>The share of straight corridors that get a tunnel under them.</source>
        <translation>שיעור המסדרונות הישרים שמנהרה עוברת מתחתיהם.</translation>
    </message>
    <message>
        <source>Weave, %</source>
        <translation>גשרים, %</translation>
    </message>
    <message>
        <source>Walls are swapped until the maze is this hard for its size. Automatic is medium for wall growth, and leaves other methods and very large mazes as they come.</source>
        <translation>קירות מוחלפים עד שהמבוך מגיע לרמת הקושי הזאת ביחס לגודלו. אוטומטי הוא בינוני בהצמחת קירות, ומשאיר שיטות אחרות ומבוכים גדולים מאוד כפי שהם יוצאים.</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Maze</source>
        <translation>מבוך</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>גל %1</translation>
    </message>
    <message>
        <source>Parent: %1</source>
        <translation>הורה: %1</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>מבט כולל</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>התחלה</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>יעד</translation>
    </message>
    <message>
        <source>%1: drag to move</source>
        <translation>%1: גררו כדי להזיז</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Expected a whole number from %1 to %2.</source>
        <translation>נדרש מספר שלם בין %1 ל־%2.</translation>
    </message>
    <message>
        <source>Expected a whole number that is not negative.</source>
        <translation>נדרש מספר שלם שאינו שלילי.</translation>
    </message>
    <message>
        <source>Expected a size such as 20x16 or 20x16x3.</source>
        <translation>נדרש גודל כגון 20x16 או 20x16x3.</translation>
    </message>
    <message>
        <source>Expected a cell such as 3,7 or 3,7,1.</source>
        <translation>נדרש תא כגון 3,7 או 3,7,1.</translation>
    </message>
    <message>
        <source>The option %1 is missing.</source>
        <translation>האפשרות %1 חסרה.</translation>
    </message>
    <message>
        <source>The options %1 and %2 do not go together.</source>
        <translation>אי אפשר לשלב את האפשרויות %1 ו־%2.</translation>
    </message>
    <message>
        <source>Expected one of: %1.</source>
        <translation>נדרש אחד מאלה: %1.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>שימוש: %1</translation>
    </message>
    <message>
        <source>Add --help after a command to see its options.</source>
        <translation>להצגת האפשרויות של פקודה, הוסיפו אחריה ‎--help.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>הדפסת אובייקט JSON אחד.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>הצגת עזרה זו.</translation>
    </message>
    <message>
        <source>There is no command “%1”. There are: %2.</source>
        <translation>אין פקודה בשם „%1”. הפקודות הן: %2.</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>אי אפשר לכתוב את הפלט.</translation>
    </message>
    <message>
        <source>This format cannot hold: %1. Add --lossy to write it all the same.</source>
        <translation>תבנית זו אינה שומרת: %1. כדי לכתוב בכל זאת, הוסיפו ‎--lossy.</translation>
    </message>
    <message>
        <source>Start here instead.</source>
        <translation>התחלה מכאן במקום זאת.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>אחד מאלה: %1.</translation>
    </message>
    <message>
        <source>The cost of a side move.</source>
        <translation>העלות של מהלך ישר.</translation>
    </message>
    <message>
        <source>The cost of a diagonal move.</source>
        <translation>העלות של מהלך אלכסוני.</translation>
    </message>
    <message>
        <source>Write even if the format cannot hold all of the maze.</source>
        <translation>כתיבה גם אם התבנית אינה שומרת את כל המבוך.</translation>
    </message>
    <message>
        <source>Only a picture can show the solution.</source>
        <translation>רק תמונה יכולה להציג את הפתרון.</translation>
    </message>
    <message>
        <source>Write a maze in another format, or as a picture.</source>
        <translation>כתיבת מבוך בתבנית אחרת או כתמונה.</translation>
    </message>
    <message>
        <source>Write this format, whatever the ending: %1.</source>
        <translation>כתיבה בתבנית זו, בלי קשר לסיומת: %1.</translation>
    </message>
    <message>
        <source>Draw the solution into the picture.</source>
        <translation>ציור הפתרון בתמונה.</translation>
    </message>
    <message>
        <source>The side of a cell, in pixels.</source>
        <translation>אורך הצלע של תא, בפיקסלים.</translation>
    </message>
    <message>
        <source>Make a maze, or grow walls around a drawing.</source>
        <translation>יצירת מבוך, או הצמחת קירות סביב ציור.</translation>
    </message>
    <message>
        <source>Width, height and levels.</source>
        <translation>רוחב, גובה וקומות.</translation>
    </message>
    <message>
        <source>Build on what this file holds.</source>
        <translation>בנייה על בסיס תוכן הקובץ הזה.</translation>
    </message>
    <message>
        <source>The same seed gives the same maze.</source>
        <translation>אותו גרעין נותן אותו מבוך.</translation>
    </message>
    <message>
        <source>How many segments a wall grows from its own tip.</source>
        <translation>בכמה מקטעים קיר צומח מהקצה שלו.</translation>
    </message>
    <message>
        <source>The file to write; its ending chooses the format.</source>
        <translation>הקובץ לכתיבה; הסיומת קובעת את התבנית.</translation>
    </message>
    <message>
        <source>Describe a maze: its size, regions, loops and dead ends.</source>
        <translation>תיאור מבוך: גודל, אזורים, לולאות ומבואות סתומים.</translation>
    </message>
    <message>
        <source>Too many cells were examined to list them.</source>
        <translation>נבדקו תאים רבים מכדי לפרט אותם.</translation>
    </message>
    <message>
        <source>Find a path from the start to the nearest goal.</source>
        <translation>מציאת מסלול מההתחלה אל היעד הקרוב ביותר.</translation>
    </message>
    <message>
        <source>List the cells examined, and trace no path.</source>
        <translation>פירוט התאים שנבדקו, בלי לשחזר מסלול.</translation>
    </message>
    <message>
        <source>List the path.</source>
        <translation>פירוט המסלול.</translation>
    </message>
    <message>
        <source>Solve each row of a Moving AI scenario file.</source>
        <translation>פתרון כל שורה בקובץ תרחישים של Moving AI.</translation>
    </message>
    <message>
        <source>Expected a number from %1 to %2.</source>
        <translation>נדרש מספר בין %1 ל־%2.</translation>
    </message>
    <message>
        <source>Multiplies the estimate of A*.</source>
        <translation>הכפלת ההערכה של A*‎.</translation>
    </message>
    <message>
        <source>How far an any-angle path stays from walls, in cells.</source>
        <translation>המרחק שמסלול בזווית חופשית שומר מהקירות, בתאים.</translation>
    </message>
    <message>
        <source>Run several solvers on one or more mazes.</source>
        <translation>הרצת כמה אלגוריתמים על מבוך אחד או יותר.</translation>
    </message>
    <message>
        <source>Instead of the file&apos;s own panes, any of: %1.</source>
        <translation>במקום החלוניות שבקובץ, כל אחד מאלה: %1.</translation>
    </message>
    <message>
        <source>Also write a picture or CSV.</source>
        <translation>כתיבה גם של תמונה או קובץ CSV.</translation>
    </message>
    <message>
        <source>Take the shape from the dark or opaque part of a picture.</source>
        <translation>קביעת הצורה לפי החלק הכהה או האטום של תמונה.</translation>
    </message>
    <message>
        <source>Swap dark and light, or wall and floor.</source>
        <translation>החלפה בין כהה לבהיר, או בין קיר לרצפה.</translation>
    </message>
    <message>
        <source>Take the shape from these letters.</source>
        <translation>קביעת הצורה לפי האותיות האלה.</translation>
    </message>
    <message>
        <source>Expected a colour such as #1f2637 or navy.</source>
        <translation>נדרש צבע כגון ‎#1f2637 או navy.</translation>
    </message>
    <message>
        <source>How many mazes to generate.</source>
        <translation>מספר המבוכים שייווצרו.</translation>
    </message>
    <message>
        <source>The size of the first maze.</source>
        <translation>גודל המבוך הראשון.</translation>
    </message>
    <message>
        <source>The size of the last maze.</source>
        <translation>גודל המבוך האחרון.</translation>
    </message>
    <message>
        <source>The title of the book.</source>
        <translation>כותרת הספר.</translation>
    </message>
    <message>
        <source>What an imported picture shows: %1.</source>
        <translation>מה מציגה תמונה מיובאת: %1.</translation>
    </message>
    <message>
        <source>The thickness of walls, as a share of a cell.</source>
        <translation>עובי הקירות, כחלק מתא.</translation>
    </message>
    <message>
        <source>Open no entrance and no exit in the border.</source>
        <translation>בלי לפתוח כניסה ויציאה בגבול.</translation>
    </message>
    <message>
        <source>Leave out the marks for start and goals.</source>
        <translation>השמטת הסימונים של ההתחלה והיעדים.</translation>
    </message>
    <message>
        <source>Let the autopilot play one game.</source>
        <translation>הרצת משחק אחד בטייס האוטומטי.</translation>
    </message>
    <message>
        <source>The option %1 would have no effect. %2</source>
        <translation>לאפשרות %1 לא תהיה השפעה. %2</translation>
    </message>
    <message>
        <source>The book has only one maze.</source>
        <translation>בספר יש מבוך אחד בלבד.</translation>
    </message>
    <message>
        <source>This format says itself what is a wall.</source>
        <translation>תבנית זו קובעת בעצמה מהו קיר.</translation>
    </message>
    <message>
        <source>Standard output cannot carry both the file and --json.</source>
        <translation>הפלט התקני אינו יכול לשאת גם את הקובץ וגם את ‎--json.</translation>
    </message>
    <message>
        <source>This file is also read. Choose another name, or add --force to replace it.</source>
        <translation>קובץ זה משמש גם כקלט. בחרו שם אחר, או הוסיפו ‎--force כדי להחליף אותו.</translation>
    </message>
    <message>
        <source>Put the goal here instead; may be repeated.</source>
        <translation>הצבת היעד כאן במקום; אפשר לחזור על האפשרות.</translation>
    </message>
    <message>
        <source>How many cells an imported picture or text has.</source>
        <translation>מספר התאים בתמונה או בטקסט המיובאים.</translation>
    </message>
    <message>
        <source>Write even over a file that would otherwise be spared.</source>
        <translation>כתיבה גם על קובץ שאחרת היה מוגן.</translation>
    </message>
    <message>
        <source>This would put one saved maze over another. Add --force if that is meant.</source>
        <translation>מבוך שמור אחד יחליף כך מבוך אחר. הוסיפו ‎--force אם זו הכוונה.</translation>
    </message>
    <message>
        <source>Nothing is solved without --solution.</source>
        <translation>בלי ‎--solution המבוך אינו נפתר.</translation>
    </message>
    <message>
        <source>No file is read.</source>
        <translation>לא נקרא שום קובץ.</translation>
    </message>
    <message>
        <source>It goes with --from.</source>
        <translation>היא מיועדת לשימוש עם ‎--from.</translation>
    </message>
    <message>
        <source>“%1” has no such setting.</source>
        <translation>ל„%1” אין הגדרה כזו.</translation>
    </message>
    <message>
        <source>There was nothing left to add. See --anew and --replace-walls.</source>
        <translation>לא נותר מה להוסיף. ראו ‎--anew ו־‎--replace-walls.</translation>
    </message>
    <message>
        <source>First take away what was grown, and keep what was drawn.</source>
        <translation>הסרה תחילה של מה שצמח, ושמירה על מה שצויר.</translation>
    </message>
    <message>
        <source>First take away all walls, drawn ones too.</source>
        <translation>הסרה תחילה של כל הקירות, גם אלה שצוירו.</translation>
    </message>
    <message>
        <source>A chase has its own time limit.</source>
        <translation>למרדף יש מגבלת זמן משלו.</translation>
    </message>
    <message>
        <source>A search that only explores has no path to list.</source>
        <translation>לחיפוש שרק סורק אין מסלול להציג.</translation>
    </message>
    <message>
        <source>This seed gives the same maze again. Choose another with --seed.</source>
        <translation>הגרעין הזה נותן שוב את אותו המבוך. בחרו גרעין אחר בעזרת ‎--seed.</translation>
    </message>
    <message>
        <source>These walls were drawn, imported or saved by an older version, so they stay. See --replace-walls.</source>
        <translation>הקירות האלה צוירו, יובאו או נשמרו בגרסה ישנה, ולכן הם נשארים. ראו ‎--replace-walls.</translation>
    </message>
    <message>
        <source>It goes with --tiling round.</source>
        <translation>האפשרות שייכת אל ‎--tiling round‎.</translation>
    </message>
    <message>
        <source>A round maze takes --rings.</source>
        <translation>מבוך עגול מקבל את ‎--rings‎.</translation>
    </message>
    <message>
        <source>The rings of a round maze, around its centre.</source>
        <translation>הטבעות של מבוך עגול, סביב מרכזו.</translation>
    </message>
    <message>
        <source>The levels of a round maze.</source>
        <translation>הקומות של מבוך עגול.</translation>
    </message>
    <message>
        <source>It goes with --text.</source>
        <translation>האפשרות שייכת אל ‎--text‎.</translation>
    </message>
    <message>
        <source>No such font is installed.</source>
        <translation>הגופן הזה אינו מותקן.</translation>
    </message>
    <message>
        <source>The font of the letters.</source>
        <translation>הגופן של האותיות.</translation>
    </message>
    <message>
        <source>Let the solution draw the dark or opaque part of a picture.</source>
        <translation>הפתרון יצייר את החלק הכהה או האטום של תמונה.</translation>
    </message>
    <message>
        <source>It goes with --count.</source>
        <translation>היא באה עם ‎--count.</translation>
    </message>
    <message>
        <source>It and --difficulty each take one of: %1.</source>
        <translation>היא ו־‎--difficulty מקבלות כל אחת ערך מבין: %1.</translation>
    </message>
    <message>
        <source>This would put one saved book over another. Add --force if that is meant.</source>
        <translation>הפעולה תדרוס ספר שמור בספר אחר. הוסיפו ‎--force אם זו הכוונה.</translation>
    </message>
    <message>
        <source>The difficulty of the last maze.</source>
        <translation>רמת הקושי של המבוך האחרון.</translation>
    </message>
    <message>
        <source>Add the files in the order given, and the new mazes after them.</source>
        <translation>הוספת הקבצים בסדר שניתן, ואחריהם המבוכים החדשים.</translation>
    </message>
    <message>
        <source>Give maze N a name.</source>
        <translation>מתן שם למבוך N.</translation>
    </message>
    <message>
        <source>Grow maze N anew.</source>
        <translation>הצמחת מבוך N מחדש.</translation>
    </message>
    <message>
        <source>Move maze N to another place.</source>
        <translation>העברת מבוך N למקום אחר.</translation>
    </message>
    <message>
        <source>Take maze N out.</source>
        <translation>הוצאת מבוך N מהספר.</translation>
    </message>
    <message>
        <source>Leave out the answers.</source>
        <translation>ללא הפתרונות.</translation>
    </message>
    <message>
        <source>Leave out the page numbers.</source>
        <translation>ללא מספרי העמודים.</translation>
    </message>
    <message>
        <source>Leave out the difficulty labels.</source>
        <translation>ללא ציון רמת הקושי.</translation>
    </message>
    <message>
        <source>Make or revise a puzzle book with answers, from new mazes and from files.</source>
        <translation>יצירה או עריכה של ספר חידות עם פתרונות, ממבוכים חדשים ומקבצים.</translation>
    </message>
    <message>
        <source>The .pdf to print, or the .mazebook to keep and revise.</source>
        <translation>קובץ ‎.pdf להדפסה, או ‎.mazebook לשמירה ולעריכה.</translation>
    </message>
    <message>
        <source>What marks start and goals: %1.</source>
        <translation>מה מסמן את ההתחלה והיעדים: %1.</translation>
    </message>
    <message>
        <source>Mark the start with this picture.</source>
        <translation>סימון ההתחלה בתמונה הזאת.</translation>
    </message>
    <message>
        <source>Mark the goals with this picture.</source>
        <translation>סימון היעדים בתמונה הזאת.</translation>
    </message>
    <message>
        <source>A size such as 7.5x9.25in or 170x240mm, or one of: %1.</source>
        <translation>גודל כמו 7.5x9.25in או 170x240mm, או אחד מאלה: %1.</translation>
    </message>
    <message>
        <source>A title over the maze, on paper.</source>
        <translation>כותרת מעל המבוך, על נייר.</translation>
    </message>
    <message>
        <source>It goes with --paper.</source>
        <translation>היא באה עם ‎--paper.</translation>
    </message>
    <message>
        <source>Expected up to %1 characters.</source>
        <translation>נדרשים לכל היותר %1 תווים.</translation>
    </message>
    <message>
        <source>Turn no wide maze sideways.</source>
        <translation>ללא סיבוב של מבוכים רחבים.</translation>
    </message>
    <message>
        <source>Show maze N on the title page.</source>
        <translation>הצגת מבוך N בעמוד השער.</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Standard font</source>
        <translation>גופן רגיל</translation>
    </message>
    <message>
        <source>More</source>
        <translation>עוד</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>So many mazes do not fit one picture. The most that do is %1.</source>
        <translation>אי אפשר להכניס כל כך הרבה מבוכים לתמונה אחת. המספר המרבי הוא %1.</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>לא ניתן להרצה</translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation>חזית מרבית</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>מסקנה</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>מיטבי</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>הבדלים</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>חלונית</translation>
    </message>
    <message>
        <source>Export Comparison as P&amp;icture…</source>
        <translation>ייצוא ההשוואה כ&amp;תמונה…</translation>
    </message>
    <message>
        <source>Export Comparison as &amp;CSV…</source>
        <translation>ייצוא ההשוואה &amp;כ־CSV…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>תוצאות</translation>
    </message>
    <message>
        <source>Add a Pane</source>
        <translation>הוספת חלונית</translation>
    </message>
    <message>
        <source>Remove This Pane</source>
        <translation>הסרת החלונית הזו</translation>
    </message>
    <message>
        <source>Pane %1</source>
        <translation>חלונית %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>הוספה</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>הסרה</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>רק %1</translation>
    </message>
    <message>
        <source>Path of %1</source>
        <translation>המסלול של %1</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>שניהם</translation>
    </message>
    <message>
        <source>Paths diverge</source>
        <translation>המסלולים נפרדים</translation>
    </message>
    <message>
        <source>Size of the frontier</source>
        <translation>גודל החזית</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 מול %2</translation>
    </message>
    <message>
        <source>Too large to replay</source>
        <translation>גדול מדי להרצה חוזרת</translation>
    </message>
    <message>
        <source>Longer by %1</source>
        <translation>ארוך ב־%1</translation>
    </message>
    <message>
        <source>An animation shows one maze only.</source>
        <translation>הנפשה מציגה מבוך אחד בלבד.</translation>
    </message>
    <message>
        <source>Export Comparison as GIF…</source>
        <translation>ייצוא ההשוואה כ־GIF…</translation>
    </message>
    <message numerus="yes">
        <source>%1 examined</source>
        <translation>
            <numerusform>%1 נבדק</numerusform>
            <numerusform>%1 נבדקו</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) · cost %2 · %3</source>
        <translation>
            <numerusform>מהלך %1 · עלות %2 · %3</numerusform>
            <numerusform>%1 מהלכים · עלות %2 · %3</numerusform>
        </translation>
    </message>
    <message>
        <source>length %1 · %2</source>
        <translation>אורך %1 · %2</translation>
    </message>
    <message>
        <source>Shortest at any angle</source>
        <translation>הקצר בכל זווית</translation>
    </message>
    <message>
        <source>Each step examines one cell in every pane. Click a cell to jump to its step, or drag the start or a goal.</source>
        <translation>כל צעד בודק תא אחד בכל חלונית. לחצו על תא כדי לקפוץ לצעד שלו, או גררו את ההתחלה או יעד.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>מחפש</translation>
    </message>
    <message>
        <source>Costlier by %1</source>
        <translation>יקר ב־%1</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>כיתוב</translation>
    </message>
    <message>
        <source>Use This Caption</source>
        <translation>שימוש בכיתוב</translation>
    </message>
    <message>
        <source>It is saved with the maze, and shown in presentations and pictures of the comparison.</source>
        <translation>הוא נשמר עם המבוך, ומוצג במצגות ובתמונות של ההשוואה.</translation>
    </message>
    <message>
        <source>Write a Caption…</source>
        <translation>כתיבת כיתוב…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>מצגת</translation>
    </message>
    <message>
        <source>Arrows step, Space plays, Esc ends.</source>
        <translation>חצים: צעד · רווח: הפעלה · Esc: יציאה</translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message>
        <source>blocks</source>
        <translation>בלוקים</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>פני שטח</translation>
    </message>
    <message>
        <source>levels and stairs</source>
        <translation>קומות ומדרגות</translation>
    </message>
    <message>
        <source>the shape</source>
        <translation>הצורה</translation>
    </message>
    <message>
        <source>rooms</source>
        <translation>חדרים</translation>
    </message>
    <message>
        <source>fruit, rivals and ghosts</source>
        <translation>פירות, יריבים ורוחות</translation>
    </message>
    <message>
        <source>doors</source>
        <translation>דלתות</translation>
    </message>
    <message>
        <source>start and goals</source>
        <translation>התחלה ויעדים</translation>
    </message>
    <message>
        <source>terrain under a marker or stairs</source>
        <translation>פני שטח מתחת לסמן או למדרגות</translation>
    </message>
    <message>
        <source>markers that share a cell with something else</source>
        <translation>סמנים שחולקים תא עם דבר אחר</translation>
    </message>
    <message>
        <source>thin walls (they become blocks)</source>
        <translation>קירות דקים (הם יהפכו לבלוקים)</translation>
    </message>
    <message>
        <source>the lack of start and goal (reading adds them)</source>
        <translation>היעדר התחלה ויעד (הקריאה מוסיפה אותם)</translation>
    </message>
    <message>
        <source>the drawn solution</source>
        <translation>הפתרון שצויר</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>ההתחלה</translation>
    </message>
    <message numerus="yes">
        <source>%1 goal(s)</source>
        <translation>
            <numerusform>יעד %1</numerusform>
            <numerusform>%1 יעדים</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 piece(s)</source>
        <translation>
            <numerusform>דמות %1</numerusform>
            <numerusform>%1 דמויות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 door(s)</source>
        <translation>
            <numerusform>דלת %1</numerusform>
            <numerusform>%1 דלתות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 flight(s) of stairs</source>
        <translation>
            <numerusform>גרם מדרגות %1</numerusform>
            <numerusform>%1 גרמי מדרגות</numerusform>
        </translation>
    </message>
    <message>
        <source>tunnels under bridges</source>
        <translation>מנהרות מתחת לגשרים</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Automatic</source>
        <translation>אוטומטית</translation>
    </message>
    <message>
        <source>As it comes</source>
        <translation>כפי שיוצא</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>קל</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>בינוני</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>קשה</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>למומחים</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;ביטול: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>ביצוע &amp;חוזר: %1</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>שינוי &amp;גודל…</translation>
    </message>
    <message>
        <source>Clear &amp;Walls</source>
        <translation>מחיקת ה&amp;קירות</translation>
    </message>
    <message>
        <source>&amp;Clear All</source>
        <translation>&amp;ניקוי הכול</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;ביטול פעולה</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>ביצוע &amp;חוזר</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>מתבצעת העתקה…</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>לא הועתק דבר.</translation>
    </message>
    <message>
        <source>The clipboard holds no maze.</source>
        <translation>אין מבוך בלוח ההעתקה.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>ה&amp;עתקה</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>ה&amp;דבקה</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;גזירה</translation>
    </message>
    <message>
        <source>The maze was left as it is.</source>
        <translation>המבוך נשאר כפי שהיה.</translation>
    </message>
    <message>
        <source>S&amp;hape…</source>
        <translation>צו&amp;רה…</translation>
    </message>
    <message>
        <source>Turn Walls into Blocks</source>
        <translation>הפיכת קירות לבלוקים</translation>
    </message>
    <message>
        <source>Turn Blocks into Walls</source>
        <translation>הפיכת בלוקים לקירות</translation>
    </message>
    <message>
        <source>Connect Everything</source>
        <translation>חיבור הכול</translation>
    </message>
    <message>
        <source>Remove Loops</source>
        <translation>הסרת לולאות</translation>
    </message>
    <message>
        <source>Move Start and Goal Far Apart</source>
        <translation>הרחקת ההתחלה מהיעד</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>בחירת ה&amp;כול</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>בי&amp;טול הבחירה</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;מחיקה</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>חיתוך לפי הבחירה</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>סיבוב ימינה</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>סיבוב שמאלה</translation>
    </message>
    <message>
        <source>Flip Left and Right</source>
        <translation>היפוך אופקי</translation>
    </message>
    <message>
        <source>Flip Top and Bottom</source>
        <translation>היפוך אנכי</translation>
    </message>
    <message>
        <source>Copy as Picture</source>
        <translation>העתקה כתמונה</translation>
    </message>
    <message>
        <source>This removed %1. Undo brings everything back.</source>
        <translation>הוסרו: %1. ביטול הפעולה מחזיר הכול.</translation>
    </message>
    <message>
        <source>Cells with a marker, a piece or stairs were left free.</source>
        <translation>תאים עם התחלה, יעד, דמות או מדרגות נשארו פנויים.</translation>
    </message>
    <message>
        <source>Leave Blocks Behind</source>
        <translation>השארת בלוקים במקום</translation>
    </message>
    <message>
        <source>The stairs have moved on the other level too.</source>
        <translation>המדרגות זזו גם בקומה האחרת.</translation>
    </message>
    <message>
        <source>What lies beyond the border is cut off, unless you drag it back in.</source>
        <translation>מה שחורג מהגבול נחתך, אלא אם תגררו אותו בחזרה פנימה.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>אין מספיק זיכרון לשם כך.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>שורה %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, שורה %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Something went wrong inside Mazewright: %1</source>
        <translation>אירעה שגיאה פנימית ב־Mazewright: %1</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Greedy Is Fooled</source>
        <translation>החיפוש החמדני נופל בפח</translation>
    </message>
    <message>
        <source>Greedy search takes the opening that points at the goal, and pays with a long detour.</source>
        <translation>החיפוש החמדני בוחר בפתח שפונה אל היעד, ומשלם בעיקוף ארוך.</translation>
    </message>
    <message>
        <source>Fewest Moves Is Not Cheapest</source>
        <translation>הקצר ביותר אינו הזול ביותר</translation>
    </message>
    <message>
        <source>Flood fill wades straight through the swamp. Dijkstra takes more moves, and pays less.</source>
        <translation>ההצפה חוצה את הביצה בקו ישר. דייקסטרה עושה יותר מהלכים ומשלם פחות.</translation>
    </message>
    <message>
        <source>The Wall Follower Circles an Island</source>
        <translation>העוקב אחר הקיר מקיף אי</translation>
    </message>
    <message>
        <source>The walls around the goal touch no other, so a hand on the outer wall never gets there.</source>
        <translation>הקירות שסביב היעד אינם נוגעים בשאר, ולכן יד על הקיר החיצוני לא תגיע אליו לעולם.</translation>
    </message>
    <message>
        <source>Any Angle Beats the Grid</source>
        <translation>זווית חופשית מנצחת את הרשת</translation>
    </message>
    <message>
        <source>Both paths are the best of their kind, but one may take any angle. Compare their lengths.</source>
        <translation>כל מסלול הוא הטוב ביותר מסוגו, אך אחד מהם רשאי לפנות בכל זווית. השוו את האורכים.</translation>
    </message>
    <message>
        <source>A Good Estimate Saves Work</source>
        <translation>הערכה טובה חוסכת עבודה</translation>
    </message>
    <message>
        <source>All four find a best path. The more a solver knows about the goal and the grid, the less it examines.</source>
        <translation>כל הארבעה מוצאים מסלול מיטבי. ככל שאלגוריתם יודע יותר על היעד ועל הרשת, כך הוא בודק פחות.</translation>
    </message>
    <message>
        <source>A Bold Estimate Costs the Best Path</source>
        <translation>הערכה מופרזת מחמיצה את המסלול המיטבי</translation>
    </message>
    <message>
        <source>With its estimate tripled, A* examines far fewer cells, and settles for a costlier path.</source>
        <translation>כשההערכה מוכפלת פי שלושה, A*‎ בודק הרבה פחות תאים ומסתפק במסלול יקר יותר.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Export</source>
        <translation>ייצוא</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>מתבצע ייצוא…</translation>
    </message>
    <message>
        <source>The maze could not be exported.</source>
        <translation>ייצוא המבוך נכשל.</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>הייצוא של „%1” הושלם.</translation>
    </message>
    <message>
        <source>The maze alone</source>
        <translation>המבוך בלבד</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>הפתרון</translation>
    </message>
    <message>
        <source>The search as it stands</source>
        <translation>החיפוש במצבו הנוכחי</translation>
    </message>
    <message>
        <source>There is no solution to show.</source>
        <translation>אין פתרון להציג.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>ייצוא…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>תבנית</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>הצגה</translation>
    </message>
    <message>
        <source>Cell size in pixels</source>
        <translation>גודל תא בפיקסלים</translation>
    </message>
    <message>
        <source>This is for pictures only.</source>
        <translation>הגדרה זו מיועדת לתמונות בלבד.</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 פיקסלים</translation>
    </message>
    <message>
        <source>There is no search on the timeline. Solve the maze first.</source>
        <translation>אין חיפוש בציר הזמן. פתרו קודם את המבוך.</translation>
    </message>
    <message>
        <source>This format holds all of the maze.</source>
        <translation>תבנית זו שומרת את כל המבוך.</translation>
    </message>
    <message>
        <source>This format cannot hold: %1.</source>
        <translation>תבנית זו אינה שומרת: %1.</translation>
    </message>
    <message>
        <source>Wall colour</source>
        <translation>צבע הקירות</translation>
    </message>
    <message>
        <source>Floor colour</source>
        <translation>צבע הרצפה</translation>
    </message>
    <message>
        <source>Path colour</source>
        <translation>צבע המסלול</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>רקע שקוף</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>התמונה נמצאת בלוח ההעתקה.</translation>
    </message>
    <message>
        <source>The maze could not be printed.</source>
        <translation>הדפסת המבוך נכשלה.</translation>
    </message>
    <message>
        <source>It is not known how this maze grew. Grow it, and export it before any other change.</source>
        <translation>לא ידוע כיצד צמח המבוך הזה. הצמיחו אותו וייצאו אותו לפני כל שינוי אחר.</translation>
    </message>
    <message>
        <source>How it grew</source>
        <translation>תהליך הצמיחה</translation>
    </message>
    <message>
        <source>Only a GIF can show how a maze grew.</source>
        <translation>רק GIF יכול להראות כיצד צמח מבוך.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>העתקה</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>הדפסה…</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>עובי הקירות</translation>
    </message>
    <message>
        <source>Open an entrance and an exit</source>
        <translation>פתיחת כניסה ויציאה</translation>
    </message>
    <message>
        <source>This format has no transparency.</source>
        <translation>בתבנית זו אין שקיפות.</translation>
    </message>
    <message>
        <source>The printer did not take the page.</source>
        <translation>המדפסת לא קיבלה את הדף.</translation>
    </message>
    <message>
        <source>%1 (.%2)</source>
        <translation>%1 ⁦(.%2)⁩</translation>
    </message>
    <message>
        <source>This is for things to cut or print only.</source>
        <translation>האפשרות מיועדת רק לחיתוך ולהדפסת תלת־ממד.</translation>
    </message>
    <message>
        <source>This is for STL only.</source>
        <translation>האפשרות מיועדת רק ל־STL.</translation>
    </message>
    <message>
        <source>Cell size in mm</source>
        <translation>גודל תא במ״מ</translation>
    </message>
    <message>
        <source>Wall thickness in mm</source>
        <translation>עובי קיר במ״מ</translation>
    </message>
    <message>
        <source>Wall height in mm</source>
        <translation>גובה קיר במ״מ</translation>
    </message>
    <message>
        <source>Floor thickness in mm</source>
        <translation>עובי רצפה במ״מ</translation>
    </message>
    <message>
        <source>Grid lines need cells of at least %1 pixels.</source>
        <translation>קווי רשת דורשים תאים של %1 פיקסלים לפחות.</translation>
    </message>
    <message>
        <source>This format has no true size.</source>
        <translation>לפורמט הזה אין גודל פיזי.</translation>
    </message>
    <message>
        <source>Cell size in inches</source>
        <translation>גודל תא באינצ׳ים</translation>
    </message>
    <message>
        <source>A line for a name</source>
        <translation>שורה לשם</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>בפיקסלים</translation>
    </message>
    <message>
        <source>In millimetres</source>
        <translation>במילימטרים</translation>
    </message>
    <message>
        <source>In inches</source>
        <translation>באינצ׳ים</translation>
    </message>
    <message>
        <source>A sheet of paper</source>
        <translation>דף נייר</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>גודל</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 מ״מ</translation>
    </message>
    <message>
        <source>The walls and the base plate lie side by side on %1 mm. Red is cut, and blue is scored. The narrowest gap is %2 mm.</source>
        <translation>הקירות ולוח הבסיס מונחים זה לצד זה על %1 מ״מ. אדום נחתך וכחול נחרט. המעבר הצר ביותר הוא %2 מ״מ.</translation>
    </message>
    <message>
        <source>The base plate measures %1 mm. The narrowest gap is %2 mm.</source>
        <translation>גודל לוח הבסיס הוא %1 מ״מ. המעבר הצר ביותר הוא %2 מ״מ.</translation>
    </message>
    <message>
        <source>The sheet turns to suit the maze.</source>
        <translation>כיוון הדף נקבע לפי המבוך.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;ייצוא…</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;חדש…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;פתיחה…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;שמירה</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>שמירה &amp;בשם…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>ללא שם</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>מתבצעת פתיחה…</translation>
    </message>
    <message>
        <source>The maze could not be opened.</source>
        <translation>פתיחת המבוך נכשלה.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>לשמור את השינויים ב־„%1”?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>שמירה בשם</translation>
    </message>
    <message>
        <source>This is the imported file, which is in another format. Please choose another name.</source>
        <translation>זהו הקובץ המיובא, והוא בתבנית אחרת. נא לבחור שם אחר.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>מתבצעת שמירה…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>הקובץ „%1” כבר קיים. להחליף אותו?</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>מבוכים</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>כל הקבצים</translation>
    </message>
    <message>
        <source>Open a Maze</source>
        <translation>פתיחת מבוך</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>הדפס&amp;ה…</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Overwrite its changes?</source>
        <translation>תוכנה אחרת שינתה את „%1”. לדרוס את השינויים שלה?</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so please save your work. %1</source>
        <translation>אי אפשר לשמור עותק שחזור, ולכן נא לשמור את העבודה. %1</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” was found, from %2. Restore it?</source>
        <translation>נמצאה עבודה שלא נשמרה על „%1”, מתאריך %2. לשחזר אותה?</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>מתבצע שחזור…</translation>
    </message>
    <message>
        <source>The work could not be restored.</source>
        <translation>שחזור העבודה נכשל.</translation>
    </message>
    <message>
        <source>The name does not fit the format.</source>
        <translation>השם אינו מתאים לתבנית.</translation>
    </message>
    <message>
        <source>“%1” is the ending of another format, which can be chosen under Export. This file needs “%2”.</source>
        <translation>„%1” היא הסיומת של תבנית אחרת, שאפשר לבחור בייצוא. לקובץ זה דרושה הסיומת „%2”.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>ס&amp;גירה</translation>
    </message>
    <message>
        <source>Next Document</source>
        <translation>המסמך הבא</translation>
    </message>
    <message>
        <source>Previous Document</source>
        <translation>המסמך הקודם</translation>
    </message>
    <message>
        <source>Go back to “%1” as it was saved, and give up the changes?</source>
        <translation>לחזור אל „%1” כפי שנשמר ולוותר על השינויים?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;שחזור</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;מחיקה</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;אחר כך</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>ללא שם %1</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>לא ניתן לשמור את הקובץ.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>There is no such file.</source>
        <translation>הקובץ אינו קיים.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>זו תיקייה או התקן, לא קובץ.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>הקובץ חורג מהמגבלה של %1 מ״ב.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>אי אפשר לקרוא את הקובץ: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>אי אפשר לכתוב את הקובץ: %1</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MB.</source>
        <translation>הקובץ יחרוג מהמגבלה של %1 מ״ב.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>No format is written with the ending “%1”. There are: %2.</source>
        <translation>אין תבנית שנכתבת עם הסיומת „%1”. הסיומות הן: %2.</translation>
    </message>
    <message>
        <source>There is no format “%1” to write. There are: %2.</source>
        <translation>אין תבנית „%1” לכתיבה. התבניות הן: %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>הקובץ ריק.</translation>
    </message>
    <message>
        <source>This is not a maze in any format that Mazewright reads.</source>
        <translation>זה אינו מבוך באף תבנית ש־Mazewright קוראת.</translation>
    </message>
    <message>
        <source>Line art</source>
        <translation>ציור בתווים</translation>
    </message>
    <message>
        <source>Mazewright maze</source>
        <translation>מבוך של Mazewright</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>מפה של Moving AI</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>תמונת PNG</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>טבלת CSV</translation>
    </message>
    <message>
        <source>Character grid</source>
        <translation>רשת תווים</translation>
    </message>
    <message>
        <source>Pac-Man layout</source>
        <translation>לוח פאק־מן</translation>
    </message>
    <message>
        <source>Table of 0 and 1</source>
        <translation>טבלה של 0 ו־1</translation>
    </message>
    <message>
        <source>This format takes mazes of up to %1 cells.</source>
        <translation>תבנית זו מקבלת מבוכים של עד %1 תאים.</translation>
    </message>
    <message>
        <source>Micromouse list</source>
        <translation>רשימת מיקרו־עכבר</translation>
    </message>
    <message>
        <source>Micromouse binary</source>
        <translation>מיקרו־עכבר בינארי</translation>
    </message>
    <message>
        <source>A Minecraft pack takes up to %1 cells a side, %2 in all, and %3 goals.</source>
        <translation>חבילת Minecraft מקבלת עד %1 תאים בצלע, %2 בסך הכול ו־%3 יעדים.</translation>
    </message>
    <message>
        <source>Minecraft data pack</source>
        <translation>חבילת נתונים ל־Minecraft</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>תמונת JPEG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>ציור SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>מסמך PDF</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>הנפשת GIF</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>מפה של Tiled</translation>
    </message>
    <message>
        <source>Table of 0 and 1, with tabs</source>
        <translation>טבלה של 0 ו־1, עם טאבים</translation>
    </message>
    <message>
        <source>The maze in this file is %1, not %2.</source>
        <translation>גודל המבוך בקובץ זה הוא %1, ולא %2.</translation>
    </message>
    <message>
        <source>Micromouse text</source>
        <translation>טקסט מיקרו־עכבר</translation>
    </message>
    <message>
        <source>Pictures and print</source>
        <translation>תמונות והדפסה</translation>
    </message>
    <message>
        <source>Text and tables</source>
        <translation>טקסט וטבלאות</translation>
    </message>
    <message>
        <source>Games and pathfinding</source>
        <translation>משחקים ומציאת מסלול</translation>
    </message>
    <message>
        <source>Micromouse</source>
        <translation>מיקרו־עכבר</translation>
    </message>
    <message>
        <source>The format “%1” holds only square cells.</source>
        <translation>התבנית „%1” מכילה רק תאים ריבועיים.</translation>
    </message>
    <message>
        <source>JSON graph of cells</source>
        <translation>גרף JSON של התאים</translation>
    </message>
    <message>
        <source>Things to cut or print</source>
        <translation>חיתוך והדפסת תלת־ממד</translation>
    </message>
    <message>
        <source>SVG for a laser cutter</source>
        <translation>SVG לחיתוך לייזר</translation>
    </message>
    <message>
        <source>DXF for a laser cutter</source>
        <translation>DXF לחיתוך לייזר</translation>
    </message>
    <message>
        <source>STL for a 3D printer</source>
        <translation>STL למדפסת תלת־ממד</translation>
    </message>
    <message>
        <source>This is a puzzle book, and not a single maze.</source>
        <translation>זהו ספר חידות, ולא מבוך יחיד.</translation>
    </message>
</context>
<context>
    <name>Generators</name>
    <message>
        <source>Wall growth</source>
        <translation>צמיחת קירות</translation>
    </message>
    <message>
        <source>There is no generator “%1”. There are: %2.</source>
        <translation>אין מחולל בשם „%1”. המחוללים הם: %2.</translation>
    </message>
    <message>
        <source>The drawn solution no longer leads from the start to the only goal. Draw it again, or erase it.</source>
        <translation>הפתרון שצויר כבר אינו מוביל מההתחלה אל היעד היחיד. ציירו אותו מחדש או מחקו אותו.</translation>
    </message>
    <message>
        <source>The drawn solution is blocked at %1. Draw it again, or erase it.</source>
        <translation>הפתרון שצויר חסום ב־%1. ציירו אותו מחדש או מחקו אותו.</translation>
    </message>
    <message>
        <source>The maze falls into separate parts. Connect Everything would join them.</source>
        <translation>המבוך מפוצל לחלקים נפרדים. הפעולה „חיבור הכול” תחבר אותם.</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>נסיגה לאחור</translation>
    </message>
    <message>
        <source>Long, winding corridors with few junctions.</source>
        <translation>מסדרונות ארוכים ומפותלים עם מעט צמתים.</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>פרים</translation>
    </message>
    <message>
        <source>Spreads from one cell, with very many short dead ends.</source>
        <translation>מתפשט מתא אחד, עם הרבה מאוד מבואות סתומים קצרים.</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>קרוסקל</translation>
    </message>
    <message>
        <source>Joins pieces all over the field, for an even, busy texture.</source>
        <translation>מחבר חלקים בכל רחבי הרשת, ויוצר מרקם אחיד ועמוס.</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>וילסון</translation>
    </message>
    <message>
        <source>Every maze is equally likely. It walks at random, so ten times the cells take more than ten times as long.</source>
        <translation>לכל מבוך סיכוי שווה. ההליכה אקראית, ולכן כשמספר התאים גדל פי עשרה, הזמן גדל יותר מפי עשרה.</translation>
    </message>
    <message>
        <source>Aldous–Broder</source>
        <translation>אלדוס–ברודר</translation>
    </message>
    <message>
        <source>Every maze is equally likely. It wanders until it has seen every cell, which takes hundreds of steps for each in a large maze.</source>
        <translation>לכל מבוך סיכוי שווה. הוא משוטט עד שביקר בכל תא, ובמבוך גדול אלה מאות צעדים לכל תא.</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>צוד והרוג</translation>
    </message>
    <message>
        <source>Winding corridors, each begun from the first free cell.</source>
        <translation>מסדרונות מפותלים, שכל אחד מהם מתחיל בתא הפנוי הראשון.</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>עץ צומח</translation>
    </message>
    <message>
        <source>Short runs from random places: between the backtracker and Prim.</source>
        <translation>קטעים קצרים ממקומות אקראיים: בין נסיגה לאחור לפרים.</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>אלר</translation>
    </message>
    <message>
        <source>Builds row by row, and never looks back.</source>
        <translation>בונה שורה אחר שורה, בלי להביט לאחור.</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>חלוקה רקורסיבית</translation>
    </message>
    <message>
        <source>Long, straight walls, each with one gap.</source>
        <translation>קירות ארוכים וישרים, בכל אחד פתח אחד.</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>סיידוויינדר</translation>
    </message>
    <message>
        <source>Runs along each row, each with one way up. Easy to solve from below.</source>
        <translation>קטעים לאורך כל שורה, ולכל אחד יציאה אחת למעלה. קל לפתור מלמטה.</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>עץ בינארי</translation>
    </message>
    <message>
        <source>Each cell opens up or to the left, which gives a strong slant.</source>
        <translation>כל תא נפתח למעלה או שמאלה, ונוצרת נטייה אלכסונית חזקה.</translation>
    </message>
    <message>
        <source>Random obstacles</source>
        <translation>מכשולים אקראיים</translation>
    </message>
    <message>
        <source>Strews blocks over what is there, and leaves a way to the goal.</source>
        <translation>מפזר בלוקים על הקיים, ומשאיר דרך אל היעד.</translation>
    </message>
    <message>
        <source>Random terrain</source>
        <translation>פני שטח אקראיים</translation>
    </message>
    <message>
        <source>The stairs that you drew form a loop, so the maze may have more than one solution.</source>
        <translation>המדרגות שציירתם יוצרות לולאה, ולכן ייתכן שלמבוך יש יותר מפתרון אחד.</translation>
    </message>
    <message>
        <source>Walls grow in from the border, a segment at a time, and finish whatever is there.</source>
        <translation>הקירות צומחים מהשוליים פנימה, קטע אחר קטע, ומשלימים את מה שכבר יש.</translation>
    </message>
    <message>
        <source>Adds hills with weights from 2 to 9, around the terrain that you painted.</source>
        <translation>מוסיף גבעות במשקלים מ־2 עד 9, סביב פני השטח שצבעתם.</translation>
    </message>
    <message>
        <source>“%1” works by straight rows and columns, so it needs square cells.</source>
        <translation>„%1” פועל לפי שורות ועמודות ישרות, ולכן דרושים לו תאים ריבועיים.</translation>
    </message>
    <message>
        <source>A difficulty can be chosen for mazes of up to %1 cells.</source>
        <translation>אפשר לבחור רמת קושי למבוכים של עד %1 תאים.</translation>
    </message>
    <message>
        <source>A picture maze has up to %1 cells.</source>
        <translation>במבוך תמונה יש עד %1 תאים.</translation>
    </message>
    <message>
        <source>A picture maze needs a start and a goal on the same level.</source>
        <translation>מבוך תמונה זקוק להתחלה וליעד באותה קומה.</translation>
    </message>
    <message>
        <source>No solution can draw this figure here. Try a larger maze or a bolder figure.</source>
        <translation>אין פתרון שיכול לצייר כאן את הצורה הזאת. נסו מבוך גדול יותר או צורה עבה יותר.</translation>
    </message>
</context>
<context>
    <name>Grow</name>
    <message>
        <source>&amp;Grow All</source>
        <translation>&amp;הצמחת הכול</translation>
    </message>
    <message>
        <source>Grow &amp;One Step</source>
        <translation>הצמחת &amp;צעד אחד</translation>
    </message>
    <message>
        <source>&amp;Animate Growth</source>
        <translation>הנ&amp;פשת הצמיחה</translation>
    </message>
    <message>
        <source>Grow A&amp;new</source>
        <translation>הצמחה &amp;מחדש</translation>
    </message>
    <message>
        <source>Growing…</source>
        <translation>המבוך צומח…</translation>
    </message>
    <message>
        <source>Growth has paused. Animate or Grow goes on around your drawing.</source>
        <translation>הצמיחה הושהתה. „הנפשה” או „הצמחה” ימשיכו סביב הציור שלכם.</translation>
    </message>
    <message>
        <source>The maze is now as it stood at this step. Grow goes on from here.</source>
        <translation>המבוך חזר למצבו בצעד הזה. ההצמחה תמשיך מכאן.</translation>
    </message>
    <message>
        <source>This maze was saved before Mazewright told drawn walls from grown ones. Shall its walls stay, as your drawing, or make way for new ones?</source>
        <translation>המבוך הזה נשמר לפני ש־Mazewright הבחין בין קירות שצוירו לקירות שצמחו. להשאיר את קירותיו כציור שלכם, או להחליף אותם בחדשים?</translation>
    </message>
    <message>
        <source>&amp;Keep the Walls</source>
        <translation>&amp;שמירת הקירות</translation>
    </message>
    <message>
        <source>&amp;Replace the Walls</source>
        <translation>&amp;החלפת הקירות</translation>
    </message>
    <message>
        <source>All these walls were drawn or imported, and they leave no room for more. Replace them with new ones?</source>
        <translation>כל הקירות האלה צוירו או יובאו, ולא נותר מקום לקירות נוספים. להחליף אותם בחדשים?</translation>
    </message>
    <message>
        <source>What is kept leaves no room for another maze.</source>
        <translation>מה שנשמר אינו מותיר מקום למבוך אחר.</translation>
    </message>
    <message>
        <source>Growing also changed what is not in view (%1).</source>
        <translation>ההצמחה שינתה גם את מה שאינו מוצג (%1).</translation>
    </message>
    <message>
        <source>There is nothing left to add. Grow Anew makes another maze with these settings.</source>
        <translation>אין עוד מה להוסיף. „הצמחה מחדש” תיצור מבוך אחר לפי ההגדרות האלה.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Left hand</source>
        <translation>יד שמאל</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>יד ימין</translation>
    </message>
</context>
<context>
    <name>Heuristic</name>
    <message>
        <source>Automatic</source>
        <translation>אוטומטית</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>מנהטן</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>שמונה כיוונים</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>אוקלידית</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>צ׳בישב</translation>
    </message>
</context>
<context>
    <name>Images</name>
    <message>
        <source>This is not a PNG, JPEG, GIF or BMP picture.</source>
        <translation>זו אינה תמונת PNG,‏ JPEG,‏ GIF או BMP.</translation>
    </message>
    <message>
        <source>The picture has %1 pixels, and the limit is %2 in all.</source>
        <translation>בתמונה יש %1 פיקסלים, והמגבלה היא %2 בסך הכול.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There is a second start here, and a maze has only one.</source>
        <translation>יש כאן התחלה שנייה, ולמבוך יש רק אחת.</translation>
    </message>
    <message>
        <source>The two openings in the border were taken as start and goal.</source>
        <translation>שני הפתחים בגבול נקבעו כהתחלה וכיעד.</translation>
    </message>
    <message>
        <source>This empty line may or may not be a row of floor. Fill it with dots, or delete it.</source>
        <translation>לא ברור אם השורה הריקה הזו היא שורת רצפה. מלאו אותה בנקודות או מחקו אותה.</translation>
    </message>
    <message>
        <source>It is unclear what “%1” stands for beside the other characters. Mark the start with S and goals with G.</source>
        <translation>לא ברור מה מציין „%1” לצד שאר התווים. סמנו את ההתחלה ב־S ואת היעדים ב־G.</translation>
    </message>
    <message>
        <source>This row has a length of %1, but the first has %2.</source>
        <translation>אורך שורה זו הוא %1, אך אורך הראשונה הוא %2.</translation>
    </message>
    <message>
        <source>%1 was taken as the wall.</source>
        <translation>הערך %1 פורש כקיר.</translation>
    </message>
    <message>
        <source>No square grid was found, so each pixel is a cell: %1, with %2.</source>
        <translation>לא נמצאה רשת ריבועית, ולכן כל פיקסל הוא תא: %1, עם %2.</translation>
    </message>
    <message>
        <source>Taken as a line drawing of %1 cells, with %2.</source>
        <translation>התמונה פורשה כציור קווי של %1 תאים, עם %2.</translation>
    </message>
    <message>
        <source>Taken as %1 blocks, with %2.</source>
        <translation>התמונה פורשה כ־%1 בלוקים, עם %2.</translation>
    </message>
    <message>
        <source>Taken as %1 blocks of one pixel, with %2.</source>
        <translation>התמונה פורשה כ־%1 בלוקים של פיקסל אחד, עם %2.</translation>
    </message>
    <message>
        <source>dark walls</source>
        <translation>קירות כהים</translation>
    </message>
    <message>
        <source>light walls</source>
        <translation>קירות בהירים</translation>
    </message>
    <message>
        <source>The picture shows no walls.</source>
        <translation>אין קירות בתמונה.</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>זיהוי אוטומטי</translation>
    </message>
    <message>
        <source>Thin walls</source>
        <translation>קירות דקים</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>בלוקים</translation>
    </message>
    <message>
        <source>One pixel a block</source>
        <translation>פיקסל אחד לבלוק</translation>
    </message>
    <message>
        <source>“%1” means nothing in this kind of maze, which is made of: %2</source>
        <translation>ל־„%1” אין משמעות במבוך מסוג זה. התווים האפשריים: %2</translation>
    </message>
    <message>
        <source>Check the Import</source>
        <translation>בדיקת הייבוא</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>ייבוא</translation>
    </message>
    <message>
        <source>Swap wall and floor</source>
        <translation>החלפה בין קיר לרצפה</translation>
    </message>
    <message>
        <source>The picture shows</source>
        <translation>התמונה מציגה</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>עמודות</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>שורות</translation>
    </message>
    <message>
        <source>“%1” is not a number, or is out of range.</source>
        <translation>„%1” אינו מספר, או שהוא מחוץ לטווח.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %1 field(s), but needs %2.</source>
        <translation>
            <numerusform>בשורה זו יש שדה %1, אך נדרשים %2.</numerusform>
            <numerusform>בשורה זו יש %1 שדות, אך נדרשים %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1 “%2”</source>
        <translation>שורה %1 „%2”</translation>
    </message>
    <message>
        <source>%1 more up to line %2</source>
        <translation>ועוד %1 עד שורה %2</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>הושמט: %1.</translation>
    </message>
    <message>
        <source>It is unclear whether “%1” is part of the maze. Add %2 if it is, or %3 if not.</source>
        <translation>לא ברור אם „%1” הוא חלק מהמבוך. אם כן, הוסיפו %2, ואם לא, %3.</translation>
    </message>
    <message>
        <source>Is “%1” part of the maze? The size is %2 with it, and %3 without.</source>
        <translation>האם „%1” הוא חלק מהמבוך? אם כן, הגודל הוא %2, ואם לא, %3.</translation>
    </message>
    <message>
        <source>The first column numbers the rows, and was left out.</source>
        <translation>העמודה הראשונה ממספרת את השורות, ולכן הושמטה.</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Cell</source>
        <translation>תא</translation>
    </message>
    <message>
        <source>This solver keeps no frontier.</source>
        <translation>לאלגוריתם זה אין חזית.</translation>
    </message>
    <message>
        <source>Solve the maze to see which cells wait to be examined.</source>
        <translation>פתרו את המבוך כדי לראות אילו תאים ממתינים לבדיקה.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s) waiting, the next one first. Click one to jump to its step.</source>
        <translation>
            <numerusform>תא %1 ממתין. לחצו עליו כדי לקפוץ אל הצעד שלו.</numerusform>
            <numerusform>%1 תאים ממתינים, והבא בתור מופיע ראשון. לחצו על תא כדי לקפוץ אל הצעד שלו.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>This JSON has no list of “cells”, so it is no maze that Mazewright reads.</source>
        <translation>בקובץ ה־JSON אין רשימת „cells”, ולכן אין זה מבוך ש־Mazewright קורא.</translation>
    </message>
    <message>
        <source>The maze has no cell %1.</source>
        <translation>אין במבוך תא %1.</translation>
    </message>
    <message>
        <source>The file lists far too few cells for a maze of %1.</source>
        <translation>בקובץ רשומות מעט מדי תאים למבוך בגודל %1.</translation>
    </message>
    <message>
        <source>The cell %1 is listed twice.</source>
        <translation>התא %1 רשום פעמיים.</translation>
    </message>
    <message>
        <source>This is not well-formed JSON.</source>
        <translation>זהו אינו JSON תקין.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 has no link back.</source>
        <translation>לקישור מ־%1 אל %2 אין קישור חזרה.</translation>
    </message>
    <message>
        <source>No passage, tunnel or stairs can lead from %1 to %2.</source>
        <translation>אין מעבר, מנהרה או מדרגות שיכולים להוביל מ־%1 אל %2.</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Newest wave</source>
        <translation>הגל האחרון</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>מוצף</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>פתוח</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>סגור</translation>
    </message>
    <message>
        <source>Open from the goal</source>
        <translation>פתוח מכיוון היעד</translation>
    </message>
    <message>
        <source>Closed from the goal</source>
        <translation>סגור מכיוון היעד</translation>
    </message>
    <message>
        <source>Open jump point</source>
        <translation>נקודת קפיצה פתוחה</translation>
    </message>
    <message>
        <source>Closed jump point</source>
        <translation>נקודת קפיצה סגורה</translation>
    </message>
    <message>
        <source>Leapt over</source>
        <translation>דולג</translation>
    </message>
    <message>
        <source>On the trail</source>
        <translation>על הנתיב</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>ננטש</translation>
    </message>
    <message>
        <source>Marked once</source>
        <translation>סומן פעם אחת</translation>
    </message>
    <message>
        <source>Marked twice</source>
        <translation>סומן פעמיים</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>נסתם</translation>
    </message>
    <message>
        <source>Walked</source>
        <translation>עברו בו</translation>
    </message>
    <message>
        <source>Corner in sight</source>
        <translation>פינה בטווח ראייה</translation>
    </message>
    <message>
        <source>Corner examined</source>
        <translation>פינה שנבדקה</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Level Above</source>
        <translation>הקומה שמעל</translation>
    </message>
    <message>
        <source>Level Below</source>
        <translation>הקומה שמתחת</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>הוספת קומה</translation>
    </message>
    <message>
        <source>Remove This Level</source>
        <translation>הסרת הקומה הזו</translation>
    </message>
    <message>
        <source>The goal has moved up to the new level.</source>
        <translation>היעד עלה לקומה החדשה.</translation>
    </message>
</context>
<context>
    <name>LineArt</name>
    <message>
        <source>Stairs in this line lead to no floor.</source>
        <translation>מדרגות בשורה זו אינן מובילות לתא פנוי.</translation>
    </message>
    <message>
        <source>A cell holds “%1”, which is not a marker, a block, stairs or a weight from 1 to 255.</source>
        <translation>תא מכיל „%1”, שאינו סמן, בלוק, מדרגות או משקל בין 1 ל־255.</translation>
    </message>
    <message>
        <source>“%1” stands where a wall or a gap belongs.</source>
        <translation>„%1” מופיע במקום של קיר או פתח.</translation>
    </message>
    <message>
        <source>The walls do not stand on a regular grid.</source>
        <translation>הקירות אינם עומדים על רשת סדירה.</translation>
    </message>
    <message>
        <source>Expected a line of posts, such as “+---+   +”.</source>
        <translation>נדרשת שורת עמודים, כגון „‎+---+   +‎”.</translation>
    </message>
    <message>
        <source>This line has a length of %1, but the maze&apos;s first line has %2.</source>
        <translation>אורך שורה זו הוא %1, אך אורך השורה הראשונה במבוך הוא %2.</translation>
    </message>
    <message>
        <source>The maze ends without its bottom border.</source>
        <translation>המבוך מסתיים בלי הגבול התחתון שלו.</translation>
    </message>
    <message>
        <source>This level is not as high as the first.</source>
        <translation>גובה קומה זו שונה מגובה הראשונה.</translation>
    </message>
    <message>
        <source>A line of cells is missing beside this one.</source>
        <translation>חסרה שורת תאים ליד שורה זו.</translation>
    </message>
    <message>
        <source>Dots and stars in the cells were read as plain floor.</source>
        <translation>נקודות וכוכביות בתאים פורשו כרצפה.</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Classic</source>
        <translation>קלאסי</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>מעוגל</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>שבילים</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>גדר חיה</translation>
    </message>
    <message>
        <source>Hand-drawn</source>
        <translation>ציור יד</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>שרטוט</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>חצים</translation>
    </message>
    <message>
        <source>My own pictures</source>
        <translation>תמונות משלי</translation>
    </message>
    <message>
        <source>As on the screen</source>
        <translation>כמו על המסך</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>ללא סימון</translation>
    </message>
    <message>
        <source>This style has no floor between its passages.</source>
        <translation>בסגנון הזה אין רצפה בין השבילים.</translation>
    </message>
    <message>
        <source>The picture is black and white.</source>
        <translation>התמונה בשחור־לבן.</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>שחור־לבן</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>קווי רשת</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>מראה</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>התחלה ויעד</translation>
    </message>
    <message>
        <source>Start…</source>
        <translation>התחלה…</translation>
    </message>
    <message>
        <source>Goal…</source>
        <translation>יעד…</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>קירות</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>רצפה</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>פתרון</translation>
    </message>
    <message>
        <source>Style: %1</source>
        <translation>סגנון: %1</translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message>
        <source>A maze has from 1 to %1 cells a side.</source>
        <translation>במבוך יש בין 1 ל־%1 תאים בכל צלע.</translation>
    </message>
    <message>
        <source>A maze has from 1 to %1 levels.</source>
        <translation>במבוך יש בין 1 ל־%1 קומות.</translation>
    </message>
    <message>
        <source>A maze has at most %1 cells in all.</source>
        <translation>במבוך יש לכל היותר %1 תאים בסך הכול.</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>פרי</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>יריב</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>רוח רפאים</translation>
    </message>
    <message>
        <source>To become thin walls, the blocks need an odd width and height, border included.</source>
        <translation>כדי להפוך בלוקים לקירות דקים, הרוחב והגובה צריכים להיות אי־זוגיים, כולל הגבול.</translation>
    </message>
    <message>
        <source>This maze already has thin walls.</source>
        <translation>במבוך הזה כבר יש קירות דקים.</translation>
    </message>
    <message>
        <source>At %1 the blocks leave the grid of every second cell, so thin walls would change the ways.</source>
        <translation>ב־%1 הבלוקים חורגים מהרשת של כל תא שני, ולכן קירות דקים ישנו את הדרכים.</translation>
    </message>
    <message>
        <source>A round maze has from 1 to %1 rings.</source>
        <translation>במבוך עגול יש בין 1 ל־%1 טבעות.</translation>
    </message>
    <message>
        <source>This needs square cells without crossings.</source>
        <translation>לשם כך דרושים תאים ריבועיים בלי גשרים.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ring(s)</source>
        <translation>
            <numerusform>טבעת %1</numerusform>
            <numerusform>%1 טבעות</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeFile</name>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>הקובץ פגום או קטוע.</translation>
    </message>
    <message>
        <source>The file is damaged: its field “%1” has a wrong value.</source>
        <translation>הקובץ פגום: ערך השדה „%1” שגוי.</translation>
    </message>
    <message>
        <source>The file has format version %1, and this Mazewright reads up to version %2. Please update it.</source>
        <translation>גרסת התבנית של הקובץ היא %1, ועותק זה של Mazewright קורא עד גרסה %2. נא לעדכן את התוכנה.</translation>
    </message>
    <message>
        <source>The maze has too many goals, doors and pieces to be saved.</source>
        <translation>יש במבוך יותר מדי יעדים, דלתות ודמויות מכדי לשמור אותו.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Draw, grow, solve and share mazes.</source>
        <translation>ציור, הצמחה, פתרון ושיתוף של מבוכים.</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>קבצים &amp;אחרונים</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>ניקוי הרשימה</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>י&amp;ציאה</translation>
    </message>
    <message>
        <source>&amp;About Mazewright</source>
        <translation>&amp;על אודות Mazewright</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt.</source>
        <translation>תוכנה חופשית ברישיון MIT, שנבנתה עם Qt.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;קובץ</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;עריכה</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;תצוגה</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;ערכת צבעים</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;כלים</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>&amp;מבוך</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;פתרון</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;שפה</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ע&amp;זרה</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>הצמחה</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>פתרון</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;דוגמאות</translation>
    </message>
    <message>
        <source>What a Drag Draws</source>
        <translation>צורת הציור</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>שיקוף</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>מש&amp;חק</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>קיצורי מקלדת</translation>
    </message>
    <message>
        <source>Kind of Piece</source>
        <translation>סוג הדמות</translation>
    </message>
</context>
<context>
    <name>Micromouse</name>
    <message>
        <source>Expected x, y and four walls that are 0 or 1.</source>
        <translation>נדרשים x,‏ y וארבעה קירות שערכם 0 או 1.</translation>
    </message>
    <message>
        <source>A maze of %1 needs %2 lines, but the file has %3.</source>
        <translation>למבוך בגודל %1 דרושות %2 שורות, אך בקובץ יש %3.</translation>
    </message>
    <message>
        <source>This cell is listed twice.</source>
        <translation>התא הזה מופיע פעמיים.</translation>
    </message>
    <message>
        <source>This format holds only mazes of %1 or %2.</source>
        <translation>תבנית זו שומרת רק מבוכים בגודל %1 או %2.</translation>
    </message>
</context>
<context>
    <name>Mirror</name>
    <message>
        <source>No Mirror</source>
        <translation>ללא שיקוף</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>שיקוף ימין ושמאל</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>שיקוף מעלה ומטה</translation>
    </message>
    <message>
        <source>Mirror Both Ways</source>
        <translation>שיקוף בשני הכיוונים</translation>
    </message>
</context>
<context>
    <name>MovingAi</name>
    <message>
        <source>Expected “height”, “width” or “map”.</source>
        <translation>נדרש „height”,‏ „width” או „map”.</translation>
    </message>
    <message>
        <source>The header gives a height of %1, but the map&apos;s is %2.</source>
        <translation>לפי הכותרת הגובה הוא %1, אך גובה המפה הוא %2.</translation>
    </message>
    <message>
        <source>The header gives a width of %1, but this row&apos;s is %2.</source>
        <translation>לפי הכותרת הרוחב הוא %1, אך רוחב שורה זו הוא %2.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of ground.</source>
        <translation>„%1” אינו סוג של קרקע.</translation>
    </message>
    <message>
        <source>Expected bucket, map, width, height, start, goal and length.</source>
        <translation>נדרשים קבוצה, מפה, רוחב, גובה, התחלה, יעד ואורך.</translation>
    </message>
    <message>
        <source>This scenario is for a map of %1, but the maze is %2.</source>
        <translation>תרחיש זה מיועד למפה בגודל %1, אך גודל המבוך הוא %2.</translation>
    </message>
    <message>
        <source>The file holds no scenarios.</source>
        <translation>אין בקובץ תרחישים.</translation>
    </message>
    <message>
        <source>Water was read as blocks.</source>
        <translation>המים פורשו כבלוקים.</translation>
    </message>
</context>
<context>
    <name>Objects</name>
    <message>
        <source>An object has one level and no crossings.</source>
        <translation>לחפץ יש קומה אחת ואין בו גשרים.</translation>
    </message>
    <message>
        <source>An object has up to %1 cells.</source>
        <translation>בחפץ יש עד %1 תאים.</translation>
    </message>
    <message>
        <source>An object is up to %1 mm long.</source>
        <translation>אורכו של חפץ הוא עד %1 מ״מ.</translation>
    </message>
    <message>
        <source>A wall can be at most half as thick as a cell is wide.</source>
        <translation>עובי הקיר יכול להיות לכל היותר מחצית מרוחב התא.</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>Path found</source>
        <translation>נמצא מסלול</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>אין מסלול</translation>
    </message>
    <message>
        <source>Explored</source>
        <translation>הסריקה הושלמה</translation>
    </message>
    <message>
        <source>Walks in circles</source>
        <translation>הליכה במעגלים</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Edit</source>
        <translation>עריכה</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>השוואה</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>משחק</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Build</source>
        <translation>בנייה</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>פתרון</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>חזית</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>ניתוח</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>צעד</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>%1 inches</source>
        <translation>%1 אינץ׳</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Letter אמריקאי</translation>
    </message>
    <message>
        <source>A5</source>
        <translation>A5</translation>
    </message>
    <message>
        <source>A3</source>
        <translation>A3</translation>
    </message>
    <message>
        <source>Expected a size such as 7.5x9.25in or 170x240mm, or one of: %1.</source>
        <translation>נדרש גודל כמו 7.5x9.25in או 170x240mm, או אחד מאלה: %1.</translation>
    </message>
    <message>
        <source>Each side of a page measures from 4 to 24 inches (102 to 609 mm).</source>
        <translation>אורך כל צלע של עמוד הוא מ־4 עד 24 אינץ׳ (102 עד 609 מ״מ).</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>גודל אחר</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>מ״מ</translation>
    </message>
    <message>
        <source>in</source>
        <translation>אינץ׳</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>יחידה</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>A picture of %1 pixels is too large. The largest cell size that works is %2.</source>
        <translation>תמונה של %1 פיקסלים גדולה מדי. גודל התא המרבי האפשרי הוא %2.</translation>
    </message>
    <message>
        <source>This maze is too large for a picture, even at one pixel a cell.</source>
        <translation>המבוך גדול מדי לתמונה, אפילו בפיקסל אחד לתא.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>קומה %1</translation>
    </message>
    <message>
        <source>This format takes mazes of up to %1 cells. PNG takes larger ones.</source>
        <translation>תבנית זו מקבלת מבוכים של עד %1 תאים. ב־PNG אפשר לשמור גדולים יותר.</translation>
    </message>
    <message>
        <source>A page of a PDF is up to %1 mm long.</source>
        <translation>אורך עמוד PDF הוא עד %1 מ״מ.</translation>
    </message>
    <message>
        <source>The maze does not fit on this paper. The largest cells that do measure %1 mm.</source>
        <translation>המבוך לא נכנס בנייר הזה. הוא נכנס עם תאים של עד %1 מ״מ.</translation>
    </message>
    <message>
        <source>A page in this format takes mazes of up to %1 cells.</source>
        <translation>עמוד בפורמט הזה מכיל מבוכים של עד %1 תאים.</translation>
    </message>
    <message>
        <source>The style “%1” is for mazes of up to %2 cells.</source>
        <translation>הסגנון „%1” מיועד למבוכים של עד %2 תאים.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>שם:</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>A game takes up to %1 cells and %2 pieces.</source>
        <translation>משחק יכול להכיל עד %1 תאים ו־%2 דמויות.</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>מרדף</translation>
    </message>
    <message>
        <source>The runner needs a start on a free cell.</source>
        <translation>הרץ זקוק לנקודת התחלה בתא פנוי.</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>ניצחון!</translation>
    </message>
    <message>
        <source>Knocked out</source>
        <translation>נוקאאוט</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>הזמן נגמר</translation>
    </message>
    <message>
        <source>Nothing is left within reach</source>
        <translation>לא נותר דבר שאפשר להגיע אליו</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>ניקוד</translation>
    </message>
    <message>
        <source>Fruit eaten</source>
        <translation>פירות שנאכלו</translation>
    </message>
    <message>
        <source>Fruit left</source>
        <translation>פירות שנותרו</translation>
    </message>
    <message>
        <source>Rivals caught</source>
        <translation>יריבים שנתפסו</translation>
    </message>
    <message>
        <source>Walls touched</source>
        <translation>נגיעות בקירות</translation>
    </message>
    <message>
        <source>Hits by ghosts</source>
        <translation>פגיעות של רוחות</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>מגבלת זמן</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>משחק חדש</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>השהיה</translation>
    </message>
    <message>
        <source>One Tick</source>
        <translation>פעימה אחת</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>טייס אוטומטי</translation>
    </message>
    <message>
        <source>Show Its Plan</source>
        <translation>הצגת התוכנית שלו</translation>
    </message>
    <message>
        <source>Back to Editing</source>
        <translation>חזרה לעריכה</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>הרץ</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>מעברים</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>משחק</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>מהירות</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, WASD, a held mouse button or a gamepad. Space jumps and Shift crouches. Crouch twice and jump for a spinning dash. Page Up and Page Down take the stairs.</source>
        <translation>נווטו במקשי החצים, ב־WASD, בלחיצה ממושכת בעכבר או בשלט משחק. רווח לקפיצה ו־Shift להתכופפות. שתי התכופפויות וקפיצה נותנות זינוק מסתחרר. Page Up ו־Page Down לעלייה ולירידה במדרגות.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>חוקים</translation>
    </message>
    <message>
        <source>A chase lasts 100 seconds, and its rivals and ghosts pass through walls.</source>
        <translation>מרדף נמשך 100 שניות, והיריבים והרוחות שבו עוברים דרך קירות.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>ללא הגבלה</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>אנרגיה</translation>
    </message>
    <message>
        <source>Picks the runner&apos;s first state.</source>
        <translation>קובע את המצב הראשון של הרץ.</translation>
    </message>
    <message>
        <source>Shortest by the same stops: %1</source>
        <translation>הקצר ביותר דרך אותן תחנות: %1</translation>
    </message>
    <message>
        <source>State diagram</source>
        <translation>תרשים מצבים</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>אוטומט</translation>
    </message>
    <message>
        <source>State</source>
        <translation>מצב</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>אירוע</translation>
    </message>
    <message>
        <source>Next state</source>
        <translation>המצב הבא</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>טעינה…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>שמירה…</translation>
    </message>
    <message>
        <source>Restore the Usual Runner</source>
        <translation>שחזור הרץ הרגיל</translation>
    </message>
    <message>
        <source>The automaton could not be loaded.</source>
        <translation>טעינת האוטומט נכשלה.</translation>
    </message>
    <message>
        <source>The automaton could not be saved.</source>
        <translation>שמירת האוטומט נכשלה.</translation>
    </message>
    <message>
        <source>Double-click a word to change it.</source>
        <translation>לחצו פעמיים על מילה כדי לשנות אותה.</translation>
    </message>
    <message>
        <source>Nearest first</source>
        <translation>הקרוב ביותר תחילה</translation>
    </message>
    <message>
        <source>Plan a tour</source>
        <translation>תכנון סיור</translation>
    </message>
    <message>
        <source>Eat the fruit before the rivals do, and keep clear of ghosts and walls.</source>
        <translation>אכלו את הפירות לפני היריבים, והתרחקו מרוחות רפאים ומקירות.</translation>
    </message>
    <message>
        <source>Eat all the fruit, then reach a goal. Ghosts cost energy; terrain does not slow you.</source>
        <translation>אכלו את כל הפירות ואז הגיעו ליעד. רוחות רפאים גוזלות אנרגיה; פני השטח לא מאטים.</translation>
    </message>
    <message>
        <source>The runner&apos;s states, under the names that its automaton gives them. The present one is lit.</source>
        <translation>מצבי הרץ, בשמות שהאוטומט שלו נותן להם. המצב הנוכחי מואר.</translation>
    </message>
    <message>
        <source>Cells travelled: %1</source>
        <translation>תאים שנעברו: %1</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Solver</source>
        <translation>אלגוריתם</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>תוצאה</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>מהלכים</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>עלות</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>אורך</translation>
    </message>
    <message>
        <source>Cells examined</source>
        <translation>תאים שנבדקו</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>זמן</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>גרעין</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>צעדים</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>רוחב</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>גובה</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>קומות</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>התחלה</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>יעדים</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>אזורים</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>לולאות</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>מבואות סתומים</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>אורכים</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>מסלול</translation>
    </message>
    <message>
        <source>Examined</source>
        <translation>נבדקו</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>כיוון</translation>
    </message>
    <message>
        <source>Of that, set-up</source>
        <translation>מתוכו הכנה</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Not allowed</source>
        <translation>אסורים</translation>
    </message>
    <message>
        <source>Clear of corners</source>
        <translation>בלי לגעת בפינות</translation>
    </message>
    <message>
        <source>May cut corners</source>
        <translation>גם בחיתוך פינות</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>הזול ביותר</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>הכי מעט מהלכים</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>Circle</source>
        <translation>עיגול</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>טבעת</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>לב</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>כוכב</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>משושה</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>מעוין</translation>
    </message>
    <message>
        <source>At this size the shape leaves no room for a maze.</source>
        <translation>בגודל הזה הצורה אינה משאירה מקום למבוך.</translation>
    </message>
    <message>
        <source>Choose a picture. Its dark or opaque part becomes the maze.</source>
        <translation>בחרו תמונה. החלק הכהה או האטום שלה יהפוך למבוך.</translation>
    </message>
    <message>
        <source>Type the letters that are to become the maze.</source>
        <translation>הקלידו את האותיות שיהפכו למבוך.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>צורה</translation>
    </message>
    <message>
        <source>Use This Shape</source>
        <translation>שימוש בצורה</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>טקסט</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>תמונה</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>בחירת תמונה…</translation>
    </message>
    <message>
        <source>Swap inside and outside</source>
        <translation>החלפה בין פנים לחוץ</translation>
    </message>
    <message>
        <source>The shape replaces the maze with an empty field. Undo brings it back.</source>
        <translation>הצורה מחליפה את המבוך ברשת ריקה. ביטול הפעולה יחזיר אותו.</translation>
    </message>
    <message>
        <source>MAZE</source>
        <translation>מבוך</translation>
    </message>
    <message>
        <source>The picture could not be opened.</source>
        <translation>פתיחת התמונה נכשלה.</translation>
    </message>
    <message numerus="yes">
        <source>%1 bridge(s) join the shape&apos;s parts.</source>
        <translation>
            <numerusform>גשר %1 מחבר את חלקי הצורה.</numerusform>
            <numerusform>%1 גשרים מחברים את חלקי הצורה.</numerusform>
        </translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>משולש</translation>
    </message>
    <message>
        <source>Whole field</source>
        <translation>כל השטח</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s).</source>
        <translation>
            <numerusform>תא %1.</numerusform>
            <numerusform>%1 תאים.</numerusform>
        </translation>
    </message>
    <message>
        <source>Font</source>
        <translation>גופן</translation>
    </message>
    <message>
        <source>Line height</source>
        <translation>גובה שורה</translation>
    </message>
    <message>
        <source>In cells.</source>
        <translation>בתאים.</translation>
    </message>
    <message>
        <source>The solution draws the figure</source>
        <translation>הפתרון מצייר את הצורה</translation>
    </message>
    <message>
        <source>The maze fills the whole field, and the figure appears when it is solved.</source>
        <translation>המבוך ממלא את כל השטח, והצורה מתגלה כשפותרים אותו.</translation>
    </message>
</context>
<context>
    <name>Size</name>
    <message>
        <source>Top left</source>
        <translation>למעלה משמאל</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>למעלה מימין</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>מרכז</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>למטה משמאל</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>למטה מימין</translation>
    </message>
    <message>
        <source>New Maze</source>
        <translation>מבוך חדש</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>שינוי גודל</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>יצירה</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>עיגון</translation>
    </message>
</context>
<context>
    <name>Solve</name>
    <message>
        <source>&amp;Live Path</source>
        <translation>מסלול &amp;חי</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;פתרון</translation>
    </message>
    <message>
        <source>&amp;Hide the Result</source>
        <translation>&amp;הסתרת התוצאה</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>מתבצע חיפוש…</translation>
    </message>
    <message>
        <source>Click a cell to place a goal, then solve again.</source>
        <translation>לחצו על תא כדי להציב יעד, ואז פתרו שוב.</translation>
    </message>
    <message>
        <source>Click a cell to place the start, then solve again.</source>
        <translation>לחצו על תא כדי להציב את ההתחלה, ואז פתרו שוב.</translation>
    </message>
    <message>
        <source>There is no path. The coloured cells show how far the search got.</source>
        <translation>אין מסלול. התאים הצבועים מראים עד היכן הגיע החיפוש.</translation>
    </message>
    <message>
        <source>This search is too large to record, so it cannot be replayed.</source>
        <translation>החיפוש גדול מכדי להקליט אותו, ולכן אי אפשר להריץ אותו שוב בציר הזמן.</translation>
    </message>
    <message>
        <source>Live path</source>
        <translation>מסלול חי</translation>
    </message>
    <message>
        <source>Solves again after every edit.</source>
        <translation>פתרון מחדש אחרי כל עריכה.</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>טרם נפתר</translation>
    </message>
    <message>
        <source>Best path</source>
        <translation>המסלול המועדף</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>אלכסונים</translation>
    </message>
    <message>
        <source>A diagonal move has two L-shaped routes. To stay clear of corners both must be open; to cut them, one.</source>
        <translation>למהלך אלכסוני יש שני נתיבים בצורת L. כדי לא לגעת בפינות שניהם צריכים להיות פתוחים; לחיתוך פינות די באחד.</translation>
    </message>
    <message>
        <source>Side cost</source>
        <translation>עלות מהלך ישר</translation>
    </message>
    <message>
        <source>Diagonal cost</source>
        <translation>עלות אלכסון</translation>
    </message>
    <message>
        <source>Explore only</source>
        <translation>סריקה בלבד</translation>
    </message>
    <message>
        <source>Runs the search, but does not trace the path back.</source>
        <translation>הרצת החיפוש בלי לשחזר את המסלול.</translation>
    </message>
    <message>
        <source>This solver pays no heed to this setting.</source>
        <translation>אלגוריתם זה אינו מתחשב בהגדרה הזו.</translation>
    </message>
    <message>
        <source>Diagonal moves are not allowed.</source>
        <translation>מהלכים אלכסוניים אסורים.</translation>
    </message>
    <message>
        <source>A move costs this much, times the weight of the cell that it enters.</source>
        <translation>זו העלות של מהלך, כפול משקל התא שאליו נכנסים.</translation>
    </message>
    <message>
        <source>This estimate can be too high, so the path may not be the best.</source>
        <translation>הערכה זו עלולה להיות גבוהה מדי, ולכן ייתכן שהמסלול לא יהיה הטוב ביותר.</translation>
    </message>
    <message>
        <source>The walk came back to where it began, without meeting a goal.</source>
        <translation>ההליכה חזרה לנקודת המוצא בלי לפגוש יעד.</translation>
    </message>
    <message>
        <source>Length %1, heading %2°</source>
        <translation>אורך %1, כיוון %2°</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>הערכה</translation>
    </message>
    <message>
        <source>Automatic is the closest estimate that is never too high under these rules.</source>
        <translation>„אוטומטית” היא ההערכה המדויקת ביותר שלעולם אינה גבוהה מדי בכללים האלה.</translation>
    </message>
    <message>
        <source>Weight of h</source>
        <translation>המשקל של h</translation>
    </message>
    <message>
        <source>Above 1, the search is quicker and its path may be worse.</source>
        <translation>מעל 1 החיפוש מהיר יותר, והמסלול עלול להיות טוב פחות.</translation>
    </message>
    <message>
        <source>Hand on the wall</source>
        <translation>היד שעל הקיר</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>מרווח</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>The maze has no start.</source>
        <translation>אין במבוך התחלה.</translation>
    </message>
    <message>
        <source>The start %1 is outside the maze.</source>
        <translation>ההתחלה %1 נמצאת מחוץ למבוך.</translation>
    </message>
    <message>
        <source>The start %1 is in a block.</source>
        <translation>ההתחלה %1 נמצאת בתוך בלוק.</translation>
    </message>
    <message>
        <source>The maze has no goal.</source>
        <translation>אין במבוך יעד.</translation>
    </message>
    <message>
        <source>The goal %1 is outside the maze.</source>
        <translation>היעד %1 נמצא מחוץ למבוך.</translation>
    </message>
    <message>
        <source>The goal %1 is in a block.</source>
        <translation>היעד %1 נמצא בתוך בלוק.</translation>
    </message>
</context>
<context>
    <name>Solvers</name>
    <message>
        <source>A*</source>
        <translation>A*‎</translation>
    </message>
    <message>
        <source>Always examines the open cell with the least f: the cost so far, g, plus an estimate of the rest, h. While h never overestimates, the path is the best one.</source>
        <translation>בודק תמיד את התא הפתוח בעל ה־f הקטן ביותר: העלות עד כה, g, ועוד הערכה של היתר, h. כל עוד ההערכה אינה מופרזת, המסלול הוא הטוב ביותר.</translation>
    </message>
    <message>
        <source>Spreads from the start one wave at a time, then follows falling numbers back from the goal. It finds the fewest moves and pays no heed to cost.</source>
        <translation>מתפשט מההתחלה גל אחר גל, ואז חוזר מהיעד לאורך מספרים יורדים. מוצא את מספר המהלכים הקטן ביותר, בלי להתחשב בעלות.</translation>
    </message>
    <message>
        <source>There is no solver “%1”. There are: %2.</source>
        <translation>אין אלגוריתם בשם „%1”. האלגוריתמים הם: %2.</translation>
    </message>
    <message>
        <source>Jump point search needs every cell to cost the same, and this maze has terrain.</source>
        <translation>חיפוש בקפיצות דורש עלות זהה בכל התאים, ובמבוך הזה יש פני שטח.</translation>
    </message>
    <message>
        <source>Jump point search cannot cut corners.</source>
        <translation>חיפוש בקפיצות אינו יכול לחתוך פינות.</translation>
    </message>
    <message>
        <source>Jump point search needs a diagonal to cost more than one side move and less than two.</source>
        <translation>חיפוש בקפיצות דורש שאלכסון יעלה יותר ממהלך ישר אחד ופחות משניים.</translation>
    </message>
    <message>
        <source>Jump point search takes mazes of up to %1 cells.</source>
        <translation>חיפוש בקפיצות מקבל מבוכים של עד %1 תאים.</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>דייקסטרה</translation>
    </message>
    <message>
        <source>Always examines the open cell that is cheapest to reach. The path is the best one, but the search spreads evenly, knowing nothing of the goal.</source>
        <translation>בודק תמיד את התא הפתוח שההגעה אליו היא הזולה ביותר. המסלול הוא הטוב ביותר, אך החיפוש מתפשט לכל עבר, בלי לדעת דבר על היעד.</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>חמדני</translation>
    </message>
    <message>
        <source>Always examines the open cell that looks nearest to the goal, whatever it cost to get there. It is quick in the open, and easily lured into a detour.</source>
        <translation>בודק תמיד את התא הפתוח שנראה הקרוב ביותר ליעד, בלי קשר לעלות ההגעה אליו. הוא מהיר בשטח פתוח, וקל לפתות אותו לעיקוף.</translation>
    </message>
    <message>
        <source>Bidirectional</source>
        <translation>דו־כיווני</translation>
    </message>
    <message>
        <source>Runs Dijkstra&apos;s search from the start and from the goals in turns. It goes on after they first meet, until no better meeting is possible.</source>
        <translation>מריץ את החיפוש של דייקסטרה לסירוגין מההתחלה ומהיעדים. הוא ממשיך גם אחרי המפגש הראשון, עד שלא ייתכן מפגש טוב יותר.</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>חיפוש בקפיצות</translation>
    </message>
    <message>
        <source>A* that leaps along straight lines and stops only where an obstacle makes a turn worthwhile. The path is the best one, and only those jump points count as examined.</source>
        <translation>גרסה של A*‎ שמדלגת בקווים ישרים ועוצרת רק היכן שמכשול מצדיק פנייה. המסלול הוא הטוב ביותר, ורק נקודות הקפיצה נספרות כתאים שנבדקו.</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>חיפוש לעומק</translation>
    </message>
    <message>
        <source>Goes on to a new cell for as long as there is one, and backs up when there is none. It finds a path, but seldom a short one.</source>
        <translation>ממשיך לתא חדש כל עוד יש כזה, ונסוג כשאין. הוא מוצא מסלול, אך רק לעתים רחוקות מסלול קצר.</translation>
    </message>
    <message>
        <source>Trémaux</source>
        <translation>טרמו</translation>
    </message>
    <message>
        <source>Walks the maze with chalk, and turns round where a new passage leads to a known place. No passage is walked more than twice, and those marked once are the path.</source>
        <translation>הולך במבוך עם גיר, וחוזר על עקבותיו כשמעבר חדש מוביל למקום מוכר. אין מעבר שעוברים בו יותר מפעמיים, ואלה שסומנו פעם אחת הם המסלול.</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>סתימת מבואות</translation>
    </message>
    <message>
        <source>Looks at the whole maze and fills each dead end back to its junction. What is left is the path; if loops are left too, a flood picks one way.</source>
        <translation>מביט במבוך כולו וסותם כל מבוי סתום עד לצומת שלו. מה שנותר הוא המסלול; אם נותרו גם לולאות, הצפה בוחרת דרך אחת.</translation>
    </message>
    <message>
        <source>Wall follower</source>
        <translation>עוקב אחר הקיר</translation>
    </message>
    <message>
        <source>Keeps one hand on the wall and needs no memory. It solves any maze without loops, but circles for ever if the goal is not on the wall that it follows.</source>
        <translation>מחזיק יד אחת על הקיר ואינו זקוק לזיכרון. הוא פותר כל מבוך ללא לולאות, אך מסתובב לנצח אם היעד אינו ליד הקיר שלאורכו הוא הולך.</translation>
    </message>
    <message>
        <source>Visibility graph</source>
        <translation>גרף נראוּת</translation>
    </message>
    <message>
        <source>Runs Dijkstra&apos;s search over the corners of the obstacles, joined wherever they see each other. The path is the shortest at any angle, and ignores terrain.</source>
        <translation>מריץ את החיפוש של דייקסטרה על פינות המכשולים, המחוברות כשהן רואות זו את זו. המסלול הוא הקצר ביותר בזווית חופשית, ואינו מתחשב בפני השטח.</translation>
    </message>
    <message>
        <source>The visibility graph works on one level, and the start&apos;s level has no goal.</source>
        <translation>גרף הנראוּת פועל בקומה אחת, ובקומה של ההתחלה אין יעד.</translation>
    </message>
    <message>
        <source>The way to the goal leads over stairs, which the visibility graph does not take.</source>
        <translation>הדרך אל היעד עוברת במדרגות, וגרף הנראוּת אינו משתמש בהן.</translation>
    </message>
    <message>
        <source>“%1” needs square cells without crossings.</source>
        <translation>„%1” דורש תאים ריבועיים בלי גשרים.</translation>
    </message>
    <message>
        <source>Flood fill (breadth-first)</source>
        <translation>הצפה (חיפוש לרוחב)</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>weight %1</source>
        <translation>משקל %1</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Take the open corner that is nearest to the start.</source>
        <translation>לוקחים את הפינה הפתוחה הקרובה ביותר להתחלה.</translation>
    </message>
    <message>
        <source>From each end in turn, take the open cell with the least cost g.</source>
        <translation>מכל קצה בתורו, לוקחים את התא הפתוח שעלותו g היא הנמוכה ביותר.</translation>
    </message>
    <message>
        <source>Take the open cell with the least f = g + h.</source>
        <translation>לוקחים את התא הפתוח שבו f = g + h הוא הקטן ביותר.</translation>
    </message>
    <message>
        <source>Take the open cell with the least cost g.</source>
        <translation>לוקחים את התא הפתוח שעלותו g היא הנמוכה ביותר.</translation>
    </message>
    <message>
        <source>Take the open cell with the least estimate h.</source>
        <translation>לוקחים את התא הפתוח שהערכתו h היא הנמוכה ביותר.</translation>
    </message>
    <message>
        <source>Stand at the start.</source>
        <translation>עומדים בהתחלה.</translation>
    </message>
    <message>
        <source>If a neighbour is new, go there.</source>
        <translation>אם יש שכן חדש, עוברים אליו.</translation>
    </message>
    <message>
        <source>Give the start the number 0.</source>
        <translation>נותנים להתחלה את המספר 0.</translation>
    </message>
    <message>
        <source>Give each new neighbour of the last wave the next number.</source>
        <translation>נותנים לכל שכן חדש של הגל האחרון את המספר הבא.</translation>
    </message>
    <message>
        <source>If none is, back up to the last cell that has one.</source>
        <translation>אם אין, חוזרים לתא האחרון שיש לו שכן כזה.</translation>
    </message>
    <message>
        <source>If a passage has no mark, mark it and take it.</source>
        <translation>אם יש מעבר לא מסומן, מסמנים אותו ועוברים בו.</translation>
    </message>
    <message>
        <source>At a known cell or a dead end, turn round.</source>
        <translation>בתא מוכר או במבוי סתום, מסתובבים.</translation>
    </message>
    <message>
        <source>Keep one hand on the wall, and go on one cell.</source>
        <translation>משאירים יד על הקיר ומתקדמים תא אחד.</translation>
    </message>
    <message>
        <source>Look for all dead ends.</source>
        <translation>מחפשים את כל המבואות הסתומים.</translation>
    </message>
    <message>
        <source>Fill a dead end, unless it is the start or a goal.</source>
        <translation>ממלאים מבוי סתום, אלא אם הוא ההתחלה או יעד.</translation>
    </message>
    <message>
        <source>When none is left, flood what remains.</source>
        <translation>כשלא נותר אף אחד, מציפים את מה שנשאר.</translation>
    </message>
    <message>
        <source>Open the start.</source>
        <translation>פותחים את תא ההתחלה.</translation>
    </message>
    <message>
        <source>Close it, and open each corner that it sees.</source>
        <translation>סוגרים אותה, ופותחים כל פינה שרואים ממנה.</translation>
    </message>
    <message>
        <source>Close it, leap on in straight lines, and open the cells where a turn may pay.</source>
        <translation>סוגרים אותו, מדלגים בקווים ישרים, ופותחים את התאים שבהם פנייה עשויה להשתלם.</translation>
    </message>
    <message>
        <source>Close it, and open each neighbour that is new or now cheaper.</source>
        <translation>סוגרים אותו, ופותחים כל שכן חדש או שהוזל כעת.</translation>
    </message>
    <message>
        <source>Takes %1, which costs %2 from the start.</source>
        <translation>לוקח את ⁦%1⁩, שעלותו מההתחלה %2.</translation>
    </message>
    <message>
        <source>Takes %1, which costs %2 from the goal.</source>
        <translation>לוקח את ⁦%1⁩, שעלותו מהיעד %2.</translation>
    </message>
    <message>
        <source>Takes %1: %2 is the least of %3 open cells.</source>
        <translation>לוקח את ⁦%1⁩: %2 הוא הקטן מבין %3 תאים פתוחים.</translation>
    </message>
    <message>
        <source>Takes %1, the only open cell: %2.</source>
        <translation>לוקח את ⁦%1⁩, התא הפתוח היחיד: %2.</translation>
    </message>
    <message>
        <source>Stands at %1.</source>
        <translation>עומד ב־⁦%1⁩.</translation>
    </message>
    <message>
        <source>Backs up, and goes on to %1.</source>
        <translation>חוזר לאחור וממשיך אל ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Comes to %1 again.</source>
        <translation>מגיע שוב אל ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Goes on to %1, which is new.</source>
        <translation>ממשיך אל ⁦%1⁩, תא חדש.</translation>
    </message>
    <message numerus="yes">
        <source>Reaches the goal after examining %1 cell(s).</source>
        <translation>
            <numerusform>מגיע ליעד אחרי בדיקת תא %1.</numerusform>
            <numerusform>מגיע ליעד אחרי בדיקת %1 תאים.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is back where it began, and would go round for ever.</source>
        <translation>חזר לנקודה שבה התחיל, וימשיך להסתובב לנצח.</translation>
    </message>
    <message>
        <source>Has nothing left to examine.</source>
        <translation>לא נותר לו מה לבדוק.</translation>
    </message>
    <message>
        <source>When no better meeting is possible, join the two paths.</source>
        <translation>כשלא ייתכן מפגש טוב יותר, מחברים את שני המסלולים.</translation>
    </message>
    <message>
        <source>At a goal, stop and trace the path back.</source>
        <translation>ביעד, עוצרים ומשחזרים את המסלול לאחור.</translation>
    </message>
    <message>
        <source>If the walk repeats itself, give up.</source>
        <translation>אם ההליכה חוזרת על עצמה, מוותרים.</translation>
    </message>
    <message>
        <source>If nothing is left to examine, there is no path.</source>
        <translation>אם לא נותר מה לבדוק, אין מסלול.</translation>
    </message>
    <message>
        <source>Nothing has been examined yet.</source>
        <translation>עדיין לא נבדק דבר.</translation>
    </message>
    <message>
        <source>Takes the nearest open corner, of %1.</source>
        <translation>לוקח את הקרובה מבין הפינות הפתוחות (%1).</translation>
    </message>
    <message>
        <source>Fills %1, which has only one way out.</source>
        <translation>ממלא את ⁦%1⁩, שיש ממנו רק יציאה אחת.</translation>
    </message>
    <message>
        <source>Floods on from %1.</source>
        <translation>ממשיך להציף מ־⁦%1⁩.</translation>
    </message>
    <message>
        <source>Wave %1 gives its new neighbours the number %2.</source>
        <translation>גל %1 נותן לשכניו החדשים את המספר %2.</translation>
    </message>
    <message>
        <source>Solve the maze to follow the algorithm step by step.</source>
        <translation>פתרו את המבוך כדי לעקוב אחרי האלגוריתם צעד אחר צעד.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Follow the System</source>
        <translation>לפי המערכת</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>בהיר</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>כהה</translation>
    </message>
</context>
<context>
    <name>Tilings</name>
    <message>
        <source>This width does not go with this number of rings.</source>
        <translation>הרוחב הזה אינו מתאים למספר הטבעות הזה.</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>ריבועים</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>משושים</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>משולשים</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>טבעות</translation>
    </message>
    <message>
        <source>A maze of triangles is at least 2 cells wide.</source>
        <translation>רוחבו של מבוך משולשים הוא לפחות 2 תאים.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>תאים</translation>
    </message>
    <message>
        <source>Woven</source>
        <translation>שזור</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Speed</source>
        <translation>מהירות</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>ציר הזמן</translation>
    </message>
    <message>
        <source>Go to Beginning</source>
        <translation>לצעד הראשון</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>צעד אחורה</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>הפעלה או השהיה</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>צעד קדימה</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>לצעד האחרון</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>צעד %1 מתוך %2</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Weight</source>
        <translation>משקל</translation>
    </message>
    <message>
        <source>Draw some walls if you like, then press Grow to finish the maze, and Solve.</source>
        <translation>ציירו כמה קירות אם תרצו, לחצו על „הצמחה” להשלמת המבוך, ואז על „פתרון”.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>קיר</translation>
    </message>
    <message>
        <source>Drag along the grid lines to draw walls. The right button erases.</source>
        <translation>גררו לאורך קווי הרשת כדי לצייר קירות. הלחצן הימני מוחק.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>בלוק</translation>
    </message>
    <message>
        <source>Drag to fill cells with blocks. The right button erases.</source>
        <translation>גררו כדי למלא תאים בבלוקים. הלחצן הימני מוחק.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>פני שטח</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>מחק</translation>
    </message>
    <message>
        <source>Drag to clear cells and the walls around them.</source>
        <translation>גררו כדי לנקות את התאים ואת הקירות שסביבם.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>התחלה</translation>
    </message>
    <message>
        <source>Click or drag to move the start.</source>
        <translation>לחצו או גררו כדי להזיז את ההתחלה.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>יעדים</translation>
    </message>
    <message>
        <source>Pan and Inspect</source>
        <translation>הזזה ובחינה</translation>
    </message>
    <message>
        <source>Drag to move the view, or click a cell to jump to the step that examined it.</source>
        <translation>גררו כדי להזיז את התצוגה, או לחצו על תא כדי לקפוץ אל הצעד שבו נבדק.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>מברשת</translation>
    </message>
    <message>
        <source>Stairs need a second level. Add one in the Build panel.</source>
        <translation>למדרגות דרושה קומה שנייה. הוסיפו אחת בלשונית „בנייה”.</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>יד חופשית</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>קו</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>מלבן</translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation>מלבן מלא</translation>
    </message>
    <message>
        <source>Fill an Area</source>
        <translation>מילוי אזור</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>חדר</translation>
    </message>
    <message>
        <source>Drag out a room, which generators leave open. The right button erases.</source>
        <translation>גררו כדי ליצור חדר, שהמחוללים משאירים פתוח. הלחצן הימני מוחק.</translation>
    </message>
    <message>
        <source>Cut Away</source>
        <translation>חיתוך מהצורה</translation>
    </message>
    <message>
        <source>Drag to cut cells out of the maze&apos;s shape. The right button puts them back.</source>
        <translation>גררו כדי לחתוך תאים מצורת המבוך. הלחצן הימני מחזיר אותם.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>דלת</translation>
    </message>
    <message>
        <source>Click the border to open a door or to close it.</source>
        <translation>לחצו על הגבול כדי לפתוח דלת או לסגור אותה.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>מדרגות</translation>
    </message>
    <message>
        <source>Click to build stairs to the level above, or down from the top one. The right button erases.</source>
        <translation>לחצו כדי לבנות מדרגות לקומה שמעל, או למטה מהקומה העליונה. הלחצן הימני מוחק.</translation>
    </message>
    <message>
        <source>Draw the Solution</source>
        <translation>ציור הפתרון</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>בחירה</translation>
    </message>
    <message>
        <source>Drag out the only solution, then press Grow. Start and goal move to its ends. The right button erases it.</source>
        <translation>ציירו את הפתרון היחיד, ואז לחצו על „הצמחה”. ההתחלה והיעד יעברו לקצותיו. הלחצן הימני מוחק אותו.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>דמויות</translation>
    </message>
    <message>
        <source>Click or drag to place fruit, rivals or ghosts. The right button removes.</source>
        <translation>לחצו או גררו כדי להציב פירות, יריבים או רוחות. הלחצן הימני מסיר.</translation>
    </message>
    <message>
        <source>Leave blocks behind</source>
        <translation>השארת בלוקים במקום</translation>
    </message>
    <message>
        <source>Fill works within the selection. Press Escape to select nothing.</source>
        <translation>המילוי פועל בתוך הבחירה. הקישו Esc כדי לבטל את הבחירה.</translation>
    </message>
    <message>
        <source>Click to place the goal, or Shift-click to add another. The right button removes.</source>
        <translation>לחצו כדי למקם את היעד, או עם Shift כדי להוסיף יעד. הלחצן הימני מסיר.</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it, or right-click it for more. Grow works within it.</source>
        <translation>גררו כדי לבחור או להזיז את הבחירה, ולחיצה ימנית תציג עוד. ההצמחה פועלת בתוכה.</translation>
    </message>
    <message>
        <source>A crossing needs floor on all four sides, and its tunnel cannot end in another.</source>
        <translation>גשר זקוק לרצפה בכל ארבעת צדדיו, והמנהרה שלו אינה יכולה להסתיים בגשר אחר.</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>גשר</translation>
    </message>
    <message>
        <source>Click a cell to lay a bridge with a tunnel under it, or to take one away.</source>
        <translation>לחצו על תא כדי להניח גשר שמנהרה עוברת מתחתיו, או כדי להסיר גשר.</translation>
    </message>
    <message>
        <source>Drag to make cells costlier to enter. The right button erases.</source>
        <translation>גררו כדי לייקר את הכניסה לתאים. הלחצן הימני מוחק.</translation>
    </message>
</context>
<context>
    <name>Undo</name>
    <message>
        <source>Resize</source>
        <translation>שינוי גודל</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>ניקוי</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>הצמחה</translation>
    </message>
    <message>
        <source>Change Settings</source>
        <translation>שינוי הגדרות</translation>
    </message>
    <message>
        <source>Draw Walls</source>
        <translation>ציור קירות</translation>
    </message>
    <message>
        <source>Draw Blocks</source>
        <translation>ציור בלוקים</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>צביעת פני שטח</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>מחיקה</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>הזזת ההתחלה</translation>
    </message>
    <message>
        <source>Change Goals</source>
        <translation>שינוי יעדים</translation>
    </message>
    <message>
        <source>Change Panes</source>
        <translation>שינוי חלוניות</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>שינוי צורה</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>הדבקה</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>הזזה</translation>
    </message>
    <message>
        <source>Draw Rooms</source>
        <translation>ציור חדרים</translation>
    </message>
    <message>
        <source>Change Doors</source>
        <translation>שינוי דלתות</translation>
    </message>
    <message>
        <source>Change Stairs</source>
        <translation>שינוי מדרגות</translation>
    </message>
    <message>
        <source>Place Pieces</source>
        <translation>הצבת דמויות</translation>
    </message>
    <message>
        <source>Change Crossings</source>
        <translation>שינוי גשרים</translation>
    </message>
    <message>
        <source>Change in the Book</source>
        <translation>שינוי בספר</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 s</source>
        <translation>%1 שנ׳</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 מ״ש</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>הת&amp;קרבות</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>הת&amp;רחקות</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>&amp;התאמה לחלון</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>ר&amp;שת</translation>
    </message>
    <message>
        <source>Show the Level &amp;Below</source>
        <translation>הצגת הקומה ש&amp;מתחת</translation>
    </message>
    <message>
        <source>&amp;Reset Preferences</source>
        <translation>&amp;איפוס ההעדפות</translation>
    </message>
    <message>
        <source>Theme, language, switches and window are as they were at first.</source>
        <translation>ערכת הצבעים, השפה, המתגים והחלון חזרו למצבם ההתחלתי.</translation>
    </message>
    <message>
        <source>Colour the Walls That Were &amp;Drawn</source>
        <translation>&amp;צביעת הקירות שצוירו</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>&amp;לוח צדדי</translation>
    </message>
    <message>
        <source>Table of R&amp;esults</source>
        <translation>&amp;טבלת התוצאות</translation>
    </message>
</context>
</TS>
