% The relations that hold in a figure, in every spelling, from what truths.py lists.
len(B,A,K) :- len(A,B,K).
drawn(B,A) :- drawn(A,B).
summed(B,A) :- summed(A,B).
ang(C,B,A,K) :- ang(A,B,C,K).
deg(C,B,A,K) :- deg(A,B,C,K).
line(B,A,L) :- line(A,B,L).
para(M,L) :- para(L,M).
perp(M,L) :- perp(L,M).
ccw(B,C,A) :- ccw(A,B,C).
side(A,B,C,1) :- ccw(A,B,C).
side(B,A,C,-1) :- ccw(A,B,C).
triangle(A,B,C) :- side(A,B,C,_).
between(C,B,A) :- between(A,B,C).
same_ray(O,A,B) :- between(O,A,B).
same_ray(O,B,A) :- between(O,A,B).
collinear(A,B,C) :- between(A,B,C).
collinear(A,B,C) :- same_ray(A,B,C).
collinear(B,A,C) :- between(A,B,C).
collinear(A,C,B) :- between(A,B,C).
midpoint(M,A,B) :- between(A,M,B), len(A,M,K), len(M,B,K).
parallel(A,B,C,D) :- para(L,M), line(A,B,L), line(C,D,M).
perpendicular(A,B,C,D) :- perp(L,M), line(A,B,L), line(C,D,M).
bisects(P,A,O,B) :- ang(A,O,P,K), ang(P,O,B,K), side(O,A,P,S), side(O,P,B,S), side(O,A,B,S).
% Each pair of triangles comes in one order, since every theorem treats the two alike.
similar(B,A,C,E,D,F) :- similar(A,B,C,D,E,F).
similar(B,C,A,E,F,D) :- similar(A,B,C,D,E,F).
congruent(A,B,C,D,E,F) :- similar(A,B,C,D,E,F), len(A,B,K), len(D,E,K).
equilateral(A,B,C) :- deg(A,B,C,60), deg(B,C,A,60).
centroid(G,B,A,C) :- centroid(G,A,B,C).
centroid(G,B,C,A) :- centroid(G,A,B,C).
parallelogram(A,B,C,D) :- parallel(A,B,D,C), parallel(A,D,B,C).
trapezoid(A,B,C,D) :- parallel(A,B,D,C), side(A,D,B,S), side(A,D,C,S), not parallelogram(A,B,C,D).
rectangle(A,B,C,D) :- parallelogram(A,B,C,D), deg(A,B,C,90).
rhombus(A,B,C,D) :- parallelogram(A,B,C,D), len(A,B,K), len(B,C,K).
square(A,B,C,D) :- rectangle(A,B,C,D), rhombus(A,B,C,D).
concyclic(B,A,C,D) :- concyclic(A,B,C,D).
concyclic(B,C,D,A) :- concyclic(A,B,C,D).
on_circle(P,O,A) :- circle(O,K), len(O,P,K), len(O,A,K).
touches(P,T,O) :- circle(O,K), len(O,T,K), deg(O,T,P,90).
polygon(B,C,D,A) :- polygon(A,B,C,D).
polygon(D,C,B,A) :- polygon(A,B,C,D).
#show.
