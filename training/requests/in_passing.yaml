# Model-written and model-labelled. A request with no study should be asked about.
- say: "Morning! We've been arguing in group meeting about why our electrolyte dissolves the salt so well, and I claimed the cyclic carbonate is just hugely polar. Before I embarrass myself again, could you optimise ethylene carbonate and tell me its dipole moment? PBE0 if it's not a bother."
  study: 'method(functional="PBE0"); report(dipole(relax(molecule("ethylene carbonate"))))'
- say: "I'm putting together a problem sheet for the second years and the textbook only gives the VSEPR cartoon, no actual numbers. Would you mind working out the equilibrium structure of sulfur tetrafluoride so I can quote real bond lengths and angles? No rush, the class isn't until Thursday."
  study: 'report(relax(molecule("SF4")))'
- say: "So the gas cell spectrum came back and there's a band I can't place. My supervisor thinks it's leftover acetone, I think it's our product. Can you simulate the infrared spectrum of methyl formate so I have something to lay over the measurement?"
  study: 'report(ir_spectrum(molecule("methyl formate")))'
- say: "Referee 2 is back, and this time he wants to know why we didn't optimise the lattice ourselves instead of taking it from the literature. Fine. Please get the equilibrium lattice parameter of germanium with LDA on a 6x6x6 k-mesh and I'll stick it in the SI."
  study: ['method(functional="LDA", kpoints=(6,6,6)); report(lattice_constant(crystal("Ge")))', 'method(functional="LDA", kpoints=(6,6,6)); report(relax_cell(crystal("Ge")))']
- say: "Our reactor model needs thermochemistry for the water-gas shift, CO + H2O -> CO2 + H2, and the person who had the spreadsheet has left. We run at 650 K and 25 bar. Could you get me the reaction free energy under those conditions, in kJ/mol please?"
  study: 'report(reaction_gibbs_energy(["CO","H2O"],["CO2","H2"],temperature=650,pressure=25),unit="kJ/mol")'
- say: "Hi, I'm a new master's student in the photoelectron lab and I was told to ask you about this. We have beamtime in 3 weeks and I need a rough idea where the first band will show up. Could you calculate the vertical ionization energies of furan, pyrrole and thiophene in eV? Thanks so much!"
  study: 'report(ionisation_energy(molecule(["furan","pyrrole","thiophene"])),unit="eV")'
- say: "I did this years ago in VASP and lost the files when the old cluster died, so we're starting over. What I need is the adsorption energy of CO sitting atop on Cu(100), with a 2x2 cell, three layers thick. Nothing fancy."
  study: 'report(adsorption_energy(surface(crystal("Cu"),(1,0,0),(2,2,3)),"CO",site="top"))'
- say: "We're fitting a force field and the torsion term around the central bond is clearly off, the chains come out much too stiff. Could you give me a reference value for the barrier to rotation about the O-O bond in hydrogen peroxide? Let everything else relax, and kcal/mol would save me converting."
  study: ['report(rotation_barrier(molecule("hydrogen peroxide"),elements="O-O"),unit="kcal/mol")', 'report(rotation_barrier(molecule("hydrogen peroxide")),unit="kcal/mol")']
- say: "My collaborator sent over a structure last night, I saved it as my dimer.xyz. She says it's already optimised so please leave the coordinates alone. I'd just like to know how strongly the two molecules hold on to each other, with the D3 correction switched on."
  study: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))'
- say: "For the intro slide of my defence I'd love a nice picture of an orbital, and the committee has seen benzene a thousand times. Can you write out the HOMO of azulene as a cube file? I'll do the rendering myself."
  study: 'report(orbital_cube(molecule("azulene"),orbital="HOMO"))'
- say: "I know DFT is going to underestimate it, you don't need to warn me, that's in fact the whole point of the lecture. Experiment says 5.47 eV. What band gap do we get for diamond with plain PBE?"
  study: 'method(functional="PBE"); report(band_gap(crystal("diamond")))'
- say: "The combustion people down the corridor keep asking me which bond goes first in their fuel and I keep putting them off. Could you work out the C-O bond dissociation enthalpy of dimethyl ether at 298.15 K? They think in kcal/mol, bless them."
  study: 'report(bond_dissociation_enthalpy(molecule("dimethyl ether"),elements="C-O",temperature=298.15),unit="kcal/mol")'
- say: "Before we burn the whole allocation on production runs I'd like to be sure about the grid. Take formamide, go through spacings of 0.5, 0.45, 0.4, 0.35 and 0.3 bohr, and tell me where the total energy has settled to within 0.5 mHa. Last time we skipped this and regretted it."
  study: 'report(converge(energy(molecule("formamide"),hgrid=[0.5,0.45,0.4,0.35,0.3]),tolerance="0.5 mHa"))'
- say: "We've got positron annihilation data on quenched samples and it'd be good to have a calculated number next to it in the paper. Could you do the monovacancy formation energy in aluminium, in a 2x2x2 supercell? You can have 4 nodes for it, the queue is empty this weekend."
  study: 'report(vacancy_energy(supercell(crystal("Al"),(2,2,2))))'
- say: "In the mass spec we see the proton hop from one amine to the other and I want to check that the direction makes sense. Would you compute proton affinities for methylamine, dimethylamine and trimethylamine? kJ/mol please, so I can compare with the NIST tables."
  study: 'report(proton_affinity(molecule(["methylamine","dimethylamine","trimethylamine"])),unit="kJ/mol")'
- say: "Sorry to bother you again. I've been drawing this thing flat for months and it only just occurred to me that it's floppy. Can you find the 6 best conformers of 1,2-ethanediol and tell me how they'd be populated at 350 K?"
  study: 'report(conformer_ranking(molecule("1,2-ethanediol"),count=6,temperature=350))'
- say: "We're choosing a contact metal, and the Kelvin probe readings wander all over the place depending on who cleaned the sample. A clean theoretical value would help. What's the work function of Ag(111)? A 2x2 slab of five layers ought to do."
  study: 'report(work_function(surface(crystal("Ag"),(1,1,1),(2,2,5))))'
- say: "I'd like a little movie for the open day to show school kids that molecules never sit still. Could you run dynamics on a single methanol molecule at 500 K for 200 fs? It doesn't have to be publication quality, it just has to wiggle."
  study: 'report(molecular_dynamics(molecule("methanol"),temperature=500,duration=200))'
- say: "A student asked me today why chiral phosphines can be resolved when amines can't, and I waved my hands about s character. I'd like to go back with numbers. Can you get the inversion barriers for NH3 and PH3 in kJ/mol?"
  study: 'report(inversion_barrier(molecule(["NH3","PH3"])),unit="kJ/mol")'
- say: "We're trying to make sense of some partitioning data, and the octanol side is someone else's problem, thankfully. For my half I need the solvation energy of acetamide in water. An implicit model is perfectly fine at this stage."
  study: ['method(solvent="water"); report(solvation_energy(molecule("acetamide")))', 'method(solvent="water"); report(solvation_energy(molecule("acetamide"),relax=True))']
- say: "The diamond anvil group is going to squeeze some rock salt next month as their pressure marker and they asked if we could check their calibration. Could you fit an equation of state for NaCl and give me the bulk modulus? That's the only number they care about."
  study: ['report(pick(equation_of_state(crystal("NaCl")),"bulk modulus"))', 'report(equation_of_state(crystal("NaCl")))']
- say: "I've been reading about carbenes all weekend and got thoroughly confused about which ones are ground-state triplets. Let's do one properly. For difluorocarbene, SMILES F[C]F, how far above the singlet is the triplet, with each state at its own optimised geometry?"
  study: 'report(spin_gap(smiles("F[C]F"),multiplicities=(1,3),relax=True))'
- say: "Our optical trapping proposal has a back-of-the-envelope estimate in it that I really don't trust. It all hangs on the static polarizability of carbon disulfide, so could you calculate that? Use crmult 8, since I gather the tails matter for this."
  study: 'method(crmult=8); report(polarizability(molecule("carbon disulfide")))'
- say: "We finally got the deuterated sample (it took 5 months to arrive) and I want to know where to look before I waste any. Could you work out the harmonic frequencies of fully deuterated ammonia? BLYP please, to match the rest of the chapter."
  study: 'method(functional="BLYP"); report(frequencies(set_isotope(molecule("ammonia"),"D",every=True)))'
- say: "There's a classic kinetics experiment I teach where methyl isocyanide (C[N+]#[C-]) rearranges to acetonitrile, and I've always just quoted the barrier from the book. It'd be nice to show the actual path for once. Can you run an NEB between the two with 7 images?"
  study: 'report(neb(smiles("C[N+]#[C-]"),molecule("acetonitrile"),images=7))'
- say: "I'm building a Wulff shape for our nanoparticles and I have every facet except one, because that job crashed and I never went back to it. Could you do the surface energy of gold (110), 1x1 and six layers, and give it in J/m^2?"
  study: ['report(surface_energy(crystal("Au"),miller=(1,1,0),size=(1,1,6)),unit="J/m^2")', 'report(surface_energy(surface(crystal("Au"),(1,1,0),(1,1,6))),unit="J/m^2")']
- say: "Okay so the synthetic folks have three acceptor candidates and only the budget to order one. They're maleic anhydride, p-benzoquinone and tetracyanoethylene. Can you calculate the LUMO for each and sort them from lowest to highest for me?"
  study: 'report(ranked(lumo(molecule(["maleic anhydride","p-benzoquinone","tetracyanoethylene"]))))'
- say: "I'm writing the safety section for a grant and can't find a heat of formation I trust for this compound; the two databases disagree by 12 kJ/mol. Could you calculate the standard gas-phase enthalpy of formation of nitromethane? Same units as theirs, kJ/mol."
  study: 'report(formation_enthalpy(molecule("nitromethane")),unit="kJ/mol")'
- say: "The previous postdoc left a geometry in data/slab.xyz and swore that it was converged, but he swore a lot of things. Without moving anything, could you just evaluate the forces on the atoms so I can see for myself?"
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "For the solid state course I want the students to see a direct gap with their own eyes, after we did silicon last week. Would you plot the bands of GaAs from Gamma to X, with 60 points so that it looks smooth on the projector?"
  study: 'report(band_structure(crystal("GaAs"),path="GX",points=60))'
- say: "I have a feeling that our classical potential overbinds stacked rings, and I'd like a curve to check it against. Put two pyrazines face to face at 3.3, 3.6, 3.9 and 4.2 angstrom and give me the interaction energy at each. PBE with D3, obviously, or there'll be no well at all."
  study: ['method(functional="PBE",dispersion="d3"); report(binding_energy(dimer("pyrazine",distance=[3.3,3.6,3.9,4.2])))', 'method(functional="PBE",dispersion="d3"); report(binding_energy(molecule("pyrazine dimer"),distance=[3.3,3.6,3.9,4.2]))']
- say: "An engineer friend is sizing a heat exchanger and phoned me, of all people, because his table stops at room temperature. He needs Cp of sulfur dioxide gas at 400, 600 and 800 K. Can you help him out? He wants J/mol/K."
  study: 'report(heat_capacity(molecule("sulfur dioxide"),temperature=[400,600,800]),unit="J/mol/K")'
- say: "Is ozone actually polar? By how much?"
  study: ['report(dipole(molecule("ozone")))', 'report(dipole(relax(molecule("ozone"))))']
- say: "I wonder how close to a right angle H2Se really gets."
  study: ['report(relax(molecule("H2Se")))', 'report(geometry(relax(molecule("H2Se")),measures="angles"))']
- say: "What does it cost to knock an electron off a magnesium atom?"
  study: 'report(ionisation_energy(molecule("Mg")))'
- say: "Would a CN radical hang on to an extra electron, and how tightly?"
  study: ['report(electron_affinity(molecule("CN")))', 'report(electron_affinity(molecule("CN"),relax=True))']
- say: "How much heat do I get from burning a mole of propane to CO2 and steam?"
  study: 'report(reaction_enthalpy(["propane","O2"],["CO2","water"]))'
- say: "I can never remember which is lower in energy, allene or propyne."
  study: ['report(ranked(energy(relax(molecule(["allene","propyne"])))))', 'report(lowest(energy(relax(molecule(["allene","propyne"])))))', 'report(energy(relax(molecule(["allene","propyne"]))))', 'report(reaction_energy(["allene"],["propyne"],relax=True))', 'report(energy(relax(molecule("allene")))-energy(relax(molecule("propyne"))))', 'report(energy(relax(molecule("propyne")))-energy(relax(molecule("allene"))))']
- say: "Where should I expect phosgene to absorb in the infrared?"
  study: ['report(ir_spectrum(molecule("phosgene")))', 'report(ir_intensities(molecule("phosgene")))', 'report(frequencies(molecule("phosgene")))']
- say: "How hard is silicon carbide to compress?"
  study: ['report(pick(equation_of_state(crystal("SiC")),"bulk modulus"))', 'report(equation_of_state(crystal("SiC")))']
- say: "It would be handy to know how much of the negative charge in DMSO sits on the oxygen, and what the other atoms carry."
  study: 'report(atomic_charges(molecule("DMSO")))'
- say: "Where does the unpaired electron live in the allyl radical? I'd like something I can open in VMD."
  study: 'report(density_cube(molecule("allyl radical"),spin_density=True))'
- say: "With no solvent around, which gives up its proton more readily, formic acid or acetic acid?"
  study: ['report(gas_phase_acidity(molecule(["formic acid","acetic acid"])))', 'report(lowest(gas_phase_acidity(molecule(["formic acid","acetic acid"]))))', 'report(ranked(gas_phase_acidity(molecule(["formic acid","acetic acid"]))))']
- say: "Even at absolute zero ethane is still vibrating. How much energy is tied up in that?"
  study: 'report(zero_point_energy(molecule("ethane")))'
- say: "Does PCl5 want to fall apart into PCl3 and Cl2 at 550 K?"
  study: 'report(reaction_gibbs_energy(["PCl5"],["PCl3","Cl2"],temperature=550))'
- say: "How freely does the methyl group in acetaldehyde spin? I need the size of the hump."
  study: ['report(rotation_barrier(molecule("acetaldehyde")))', 'report(rotation_barrier(molecule("acetaldehyde"),elements="C-C"))']
- say: "Suppose I ripped silane completely apart into free atoms. What's the bill, in eV?"
  study: ['report(atomization_energy(molecule("silane")),unit="eV")', 'report(atomization_energy(molecule("silane"),relax=True),unit="eV")']
- say: "I need to know how big the cubic cell of LiF comes out if you let PBE have its way."
  study: ['method(functional="PBE"); report(lattice_constant(crystal("LiF")))', 'method(functional="PBE"); report(relax_cell(crystal("LiF")))']
- say: "Does AlP come out as a direct or an indirect semiconductor?"
  study: ['report(band_gap(crystal("AlP")))', 'report(band_structure(crystal("AlP")))']
- say: "How far apart in energy are the frontier orbitals of anthracene?"
  study: 'report(gap(molecule("anthracene")))'
- say: "How much happier is a chloride ion in ethanol than in vacuum?"
  study: 'method(solvent="ethanol"); report(solvation_energy(molecule("Cl-")))'
- say: "I'd like to see the sigma hole on CF3Cl. Can you give me the electrostatics on a grid to colour a surface with?"
  study: 'report(potential_cube(molecule("CF3Cl")))'
- say: "The coordinates in water.xyz were typed in by hand, so they could do with being brought down to the nearest minimum."
  study: 'report(relax(structure("water.xyz")))'
- say: "Does any charge leak from one molecule to the other in my dimer.xyz?"
  study: ['report(fragment_charges(structure("my dimer.xyz")))', 'report(fragment_charges(structure("my dimer.xyz"),by="molecule"))', 'report(fragment_analysis(structure("my dimer.xyz")))']
- say: "How easily does the electron cloud of a krypton atom distort in a static field?"
  study: 'report(polarizability(molecule("Kr")))'
- say: "Would a hydrogen atom stick in the fcc hollow of a 2x2, 3-layer Pt(111) slab?"
  study: ['report(adsorption_energy(surface(crystal("Pt"),(1,1,1),(2,2,3)),"H",site="fcc"))', 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1),(2,2,3)),"H",site="fcc",half_molecule=True))']
- say: "What's the energy penalty for swapping one atom in a 2x2x2 silicon supercell for carbon?"
  study: 'report(substitution_energy(supercell(crystal("Si"),(2,2,2)),"C"))'
- say: "My table has a blank where S° for gaseous cyclopropane should be."
  study: 'report(entropy(molecule("cyclopropane")))'
- say: "How strong is the N-N bond in hydrazine?"
  study: ['report(bond_dissociation_enthalpy(molecule("hydrazine"),elements="N-N"))', 'report(bond_dissociation_energy(molecule("hydrazine"),elements="N-N"))']
- say: "How much energy per unit area does it take to make a (100) face of MgO? A 1x1 slab four layers deep is enough."
  study: ['report(surface_energy(crystal("MgO"),miller=(1,0,0),size=(1,1,4)))', 'report(surface_energy(surface(crystal("MgO"),(1,0,0),(1,1,4))))']
- say: "I'm curious how the electronic states in bulk copper are spread out around the Fermi level."
  study: 'report(density_of_states(crystal("Cu")))'
- say: "Out of acetonitrile, acetone and nitromethane, I want whichever has the biggest dipole."
  study: ['report(highest(dipole(molecule(["acetonitrile","acetone","nitromethane"]))))', 'report(ranked(dipole(molecule(["acetonitrile","acetone","nitromethane"])),descending=True))', 'report(highest(dipole(relax(molecule(["acetonitrile","acetone","nitromethane"])))))']
- say: "What happens to the energy of CO2 as you bend it from 180 through 170 and 160 to 150 degrees?"
  study: 'report(energy(set_angle(molecule("CO2"),[180,170,160,150])))'
- say: "Someone told me the two nuclei in Cl2 sit about two angstroms apart. What would B3LYP say?"
  study: 'method(functional="B3LYP"); report(relax(molecule("Cl2")))'
- say: "opt thioformaldehyde b3lyp"
  study: 'method(functional="B3LYP"); report(relax(molecule("thioformaldehyde")))'
- say: "OCS freqs"
  study: 'report(frequencies(molecule("OCS")))'
- say: "sp energy water.xyz, hgrid 0.3"
  study: 'method(hgrid=0.3); report(energy(structure("water.xyz")))'
- say: "chlorobenzene dipole pls"
  study: 'report(dipole(molecule("chlorobenzene")))'
- say: "HOMO uracil, eV"
  study: 'report(homo(molecule("uracil")),unit="eV")'
- say: "adiabatic IP, NO"
  study: 'report(ionisation_energy(molecule("NO"),relax=True))'
- say: "EA of F, Cl, Br atoms"
  study: 'report(electron_affinity(molecule(["F","Cl","Br"])))'
- say: "a0 Pd, 10x10x10 kpts"
  study: 'method(kpoints=(10,10,10)); report(lattice_constant(crystal("Pd")))'
- say: "CaO bands"
  study: 'report(band_structure(crystal("CaO")))'
- say: "EOS bcc Na LDA"
  study: ['method(functional="LDA"); report(equation_of_state(crystal("Na",lattice="bcc")))', 'method(functional="LDA"); report(equation_of_state(crystal("Na")))']
- say: "ZPE cyclobutane kcal/mol"
  study: 'report(zero_point_energy(molecule("cyclobutane")),unit="kcal/mol")'
- say: "dE: C2H4 + HCl -> C2H5Cl"
  study: ['report(reaction_energy(["C2H4","HCl"],["C2H5Cl"]))', 'report(reaction_energy(["C2H4","HCl"],["C2H5Cl"],relax=True))']
- say: "Mulliken charges, imidazole"
  study: 'report(atomic_charges(molecule("imidazole")))'
- say: "LiH scan 1.4 1.5 1.6 1.7 1.8 Å"
  study: 'report(energy(set_distance(molecule("LiH"),[1.4,1.5,1.6,1.7,1.8])))'
- say: "homo-lumo gap O=Cc1ccco1"
  study: 'report(gap(smiles("O=Cc1ccco1")))'
- say: "KS eigenvalues N2O"
  study: 'report(orbital_energies(molecule("N2O")))'
- say: "ΔGf° formic acid (g)"
  study: 'report(formation_gibbs_energy(molecule("formic acid")))'
- say: "ΔS 2SO2 + O2 → 2SO3, 700 K"
  study: 'report(reaction_entropy(["SO2","O2"],["SO3"],temperature=700))'
- say: "vc-relax AlAs"
  study: 'report(relax_cell(crystal("AlAs")))'
- say: "pyridine LUMO cube"
  study: 'report(orbital_cube(molecule("pyridine"),orbital="LUMO"))'
- say: "Mayer bond orders between the waters, my dimer.xyz"
  study: ['report(bond_orders(structure("my dimer.xyz")))', 'report(bond_orders(structure("my dimer.xyz"),by="molecule"))']
- say: "centre of mass water.xyz"
  study: 'report(measure(structure("water.xyz"),measures="centre_of_mass"))'
- say: "G of ketene, 450 K, 2 bar"
  study: 'report(gibbs_energy(molecule("ketene"),temperature=450,pressure=2))'
- say: "IR intensities BF3"
  study: 'report(ir_intensities(molecule("BF3")))'
- say: "Eads H2O / MgO(100) 2x2x2, on top of Mg"
  study: 'report(adsorption_energy(surface(crystal("MgO"),(1,0,0),(2,2,2)),"H2O",site="Mg top"))'
- say: "butane CCCC dihedral 0/60/120/180, rigid, energies"
  study: ['report(energy(set_dihedral(molecule("butane"),[0,60,120,180],elements="C-C-C-C")))', 'report(energy(set_dihedral(molecule("butane"),[0,60,120,180])))']
- say: "Ge total E at -2, 0, +2% strain"
  study: 'report(energy(strained(crystal("Ge"),strain=[-2,0,2])))'
- say: "atomisation enthalpy CF4, kJ/mol"
  study: 'report(atomization_enthalpy(molecule("CF4")),unit="kJ/mol")'
- say: "relax protonated formaldehyde"
  study: 'report(relax(protonate(molecule("formaldehyde"))))'
- say: "HBr dipole: LDA vs PBE vs PBE0"
  study: 'method(functional=["LDA","PBE","PBE0"]); report(dipole(molecule("HBr")))'
- say: "De for the S-H bond, methanethiol"
  study: 'report(bond_dissociation_energy(molecule("methanethiol"),elements="S-H"))'
- say: "fragment purities my dimer.xyz"
  study: 'report(fragment_purity(structure("my dimer.xyz")))'
- say: ["What's the dipole moment of fluoromethane?", "and the chloro one?"]
  before: 'report(dipole(molecule("fluoromethane")))'
  study: ['report(dipole(molecule("chloromethane")))', 'report(dipole(molecule(["fluoromethane","chloromethane"])))']
- say: ["Optimise oxirane for me.", "Great, now check that it's a real minimum."]
  before: 'report(relax(molecule("oxirane")))'
  study: ['report(frequencies(molecule("oxirane")))', 'report(frequencies(relax(molecule("oxirane"))))', 'report(relax(molecule("oxirane"))); report(frequencies(molecule("oxirane")))', 'report(relax(molecule("oxirane"))); report(frequencies(relax(molecule("oxirane"))))']
- say: ["Atomization energy of HCN", "Sorry, my boss only speaks kcal/mol."]
  before: 'report(atomization_energy(molecule("HCN")))'
  study: 'report(atomization_energy(molecule("HCN")),unit="kcal/mol")'
- say: ["Can I get the ionization energy of aniline?", "I meant adiabatic, let the cation relax"]
  before: 'report(ionisation_energy(molecule("aniline")))'
  study: 'report(ionisation_energy(molecule("aniline"),relax=True))'
- say: ["lattice constant of rhodium with PBE", "Bit large. Redo it with LDA instead."]
  before: 'method(functional="PBE"); report(lattice_constant(crystal("Rh")))'
  study: 'method(functional="LDA"); report(lattice_constant(crystal("Rh")))'
- say: ["Give me the binding energy of my dimer.xyz", "Oops, forgot van der Waals. Put D2 on."]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
  study: 'method(dispersion="d2"); report(binding_energy(structure("my dimer.xyz")))'
- say: ["Free energy change for ethanol going to ethylene and water", "What if we heat it to 600 K?"]
  before: 'report(reaction_gibbs_energy(["ethanol"],["ethylene","water"]))'
  study: ['report(reaction_gibbs_energy(["ethanol"],["ethylene","water"],temperature=600))', 'report(reaction_gibbs_energy(["ethanol"],["ethylene","water"],temperature=[298.15,600]))']
- say: ["HOMO-LUMO gap of naphthalene", "throw in phenanthrene and pyrene too"]
  before: 'report(gap(molecule("naphthalene")))'
  study: 'report(gap(molecule(["naphthalene","phenanthrene","pyrene"])))'
- say: ["I need the dipole of urea.", "That's gas phase, right? I need it in water instead."]
  before: 'report(dipole(molecule("urea")))'
  study: 'method(solvent="water"); report(dipole(molecule("urea")))'
- say: ["Vibrational frequency of HCl please", "Now swap the H for deuterium."]
  before: 'report(frequencies(molecule("HCl")))'
  study: ['report(frequencies(set_isotope(molecule("HCl"),"D")))', 'report(frequencies(set_isotope(molecule("HCl"),"D",every=True)))']
- say: ["Work function of Al(110), 1x1, 4 layers", "Too thin I think, go to 8."]
  before: 'report(work_function(surface(crystal("Al"),(1,1,0),(1,1,4))))'
  study: 'report(work_function(surface(crystal("Al"),(1,1,0),(1,1,8))))'
- say: ["Adsorption energy of O on Ag(100), 2x2x3 slab, hollow site", "move it to the bridge"]
  before: 'report(adsorption_energy(surface(crystal("Ag"),(1,0,0),(2,2,3)),"O",site="hollow"))'
  study: 'report(adsorption_energy(surface(crystal("Ag"),(1,0,0),(2,2,3)),"O",site="bridge"))'
- say: ["Total energy of glycine with hgrid 0.45", "Tighten that to 0.32."]
  before: 'method(hgrid=0.45); report(energy(molecule("glycine")))'
  study: 'method(hgrid=0.32); report(energy(molecule("glycine")))'
- say: ["Where's the HOMO of anisole?", "I'll want the LUMO as well."]
  before: 'report(homo(molecule("anisole")))'
  study: 'report(homo(molecule("anisole"))); report(lumo(molecule("anisole")))'
- say: ["Band gap of GaP?", "Could I see the whole dispersion rather than just the number?"]
  before: 'report(band_gap(crystal("GaP")))'
  study: ['report(band_structure(crystal("GaP")))', 'report(band_gap(crystal("GaP"))); report(band_structure(crystal("GaP")))']
- say: ["MD of formic acid, 300 K, 100 steps", "nothing happened. crank it up to 900 K and do 500 steps"]
  before: 'report(molecular_dynamics(molecule("formic acid"),temperature=300,steps=100))'
  study: 'report(molecular_dynamics(molecule("formic acid"),temperature=900,steps=500))'
- say: ["Polarizability of acrolein", "Hmm, optimise the structure first, though."]
  before: 'report(polarizability(molecule("acrolein")))'
  study: ['report(polarizability(relax(molecule("acrolein"))))', 'report(polarizability(molecule("acrolein"),relax=True))']
- say: ["Get me the equilibrium geometry of NO2", "same for the cation"]
  before: 'report(relax(molecule("NO2")))'
  study: ['report(relax(molecule("NO2",charge=1)))', 'report(relax(molecule("NO2+")))', 'report(relax(molecule("NO2"))); report(relax(molecule("NO2",charge=1)))']
- say: ["Proton affinities of water, methanol, acetone and H2S", "Put those in order, strongest base first."]
  before: 'report(proton_affinity(molecule(["water","methanol","acetone","H2S"])))'
  study: 'report(ranked(proton_affinity(molecule(["water","methanol","acetone","H2S"])),descending=True))'
- say: ["Energy of F2 at 1.3, 1.35, 1.4, 1.45 and 1.5 angstrom", "So where's the bottom of that curve?"]
  before: 'report(energy(set_distance(molecule("F2"),[1.3,1.35,1.4,1.45,1.5])))'
  study: ['report(equilibrium_distance(energy(set_distance(molecule("F2"),[1.3,1.35,1.4,1.45,1.5]))))', 'report(energy(set_distance(molecule("F2"),[1.3,1.35,1.4,1.45,1.5]))); report(equilibrium_distance(energy(set_distance(molecule("F2"),[1.3,1.35,1.4,1.45,1.5]))))']
- say: ["DOS of bulk MgO", "It's awfully spiky, can you broaden it by 0.3 eV?"]
  before: 'report(density_of_states(crystal("MgO")))'
  study: 'report(density_of_states(crystal("MgO"),broadening=0.3))'
- say: ["Surface energy of Cu(111), 2x2x5 slab", "how about the (100) face"]
  before: 'report(surface_energy(crystal("Cu"),miller=(1,1,1),size=(2,2,5)))'
  study: ['report(surface_energy(crystal("Cu"),miller=(1,0,0),size=(2,2,5)))', 'report(surface_energy(surface(crystal("Cu"),(1,0,0),(2,2,5))))', 'report(surface_energy(crystal("Cu"),miller=[(1,1,1),(1,0,0)],size=(2,2,5)))']
- say: ["Solvation energy of phenol in water", "We've switched solvents, it's mesitylene now."]
  before: 'method(solvent="water"); report(solvation_energy(molecule("phenol")))'
  study: 'method(solvent="mesitylene"); report(solvation_energy(molecule("phenol")))'
- say: ["IR spectrum of propanal", "argh, typo: propanone"]
  before: 'report(ir_spectrum(molecule("propanal")))'
  study: 'report(ir_spectrum(molecule("acetone")))'
- say: ["Reaction energy for hydrogenating formaldehyde with H2 to methanol", "To compare with calorimetry I really need that as an enthalpy."]
  before: 'report(reaction_energy(["formaldehyde","H2"],["methanol"]))'
  study: ['report(reaction_enthalpy(["formaldehyde","H2"],["methanol"]))', 'report(reaction_energy(["formaldehyde","H2"],["methanol"])); report(reaction_enthalpy(["formaldehyde","H2"],["methanol"]))']
- say: ["Vacancy formation energy in a 2x2x2 cell of lithium", "Skip the relaxation, I only want a quick look."]
  before: 'report(vacancy_energy(supercell(crystal("Li"),(2,2,2))))'
  study: 'report(vacancy_energy(supercell(crystal("Li"),(2,2,2)),relax=False))'
- say: ["Relax data/slab.xyz", "wait, keep the magnesiums frozen"]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"),element="Mg")))'
- say: ["Electron affinities of OH, SH and NH2 radicals", "Drop NH2, we already have that one."]
  before: 'report(electron_affinity(molecule(["OH","SH","NH2"])))'
  study: 'report(electron_affinity(molecule(["OH","SH"])))'
- say: ["Write the electron density of triplet O2 to a cube", "Actually it's alpha minus beta I'm after."]
  before: 'report(density_cube(molecule("O2",multiplicity=3)))'
  study: ['report(density_cube(molecule("O2",multiplicity=3),spin_density=True))', 'report(density_cube(molecule("O2"),spin_density=True))']
- say: ["Enthalpy H of gaseous isobutane at 500 K", "and its entropy while you're at it, same temperature"]
  before: 'report(enthalpy(molecule("isobutane"),temperature=500))'
  study: 'report(enthalpy(molecule("isobutane"),temperature=500)); report(entropy(molecule("isobutane"),temperature=500))'
- say: ["Ionisation energy of the neon atom", "Experiment is 21.565 eV. Subtract that so I can see our error."]
  before: 'report(ionisation_energy(molecule("Ne")))'
  study: ['report(ionisation_energy(molecule("Ne"))-quantity(21.565,"eV"))', 'report(ionisation_energy(molecule("Ne"))); report(ionisation_energy(molecule("Ne"))-quantity(21.565,"eV"))']
- say: ["Dipoles of HF, LiF, CO and formamide", "only show me the ones over 2 debye"]
  before: 'report(dipole(molecule(["HF","LiF","CO","formamide"])))'
  study: 'report(within(dipole(molecule(["HF","LiF","CO","formamide"])),above="2 Debye"))'
- say: "Could you predict the carbon-13 shifts of menthol? I've got two peaks I can't tell apart."
- say: "What colour would indigo be? I need lambda max."
- say: "DLPNO-CCSD(T) single point on water.xyz"
- say: "optimise toluene at B3LYP/def2-TZVP"
- say: "The PBE gap of ZnS is hopeless, so please do the bulk crystal with PBE0."
- say: "Phonon branches of NaCl along Gamma-X, please; we have neutron data to compare with."
- say: "Which modes of CCl4 will be strongest in our Raman setup at 532 nm?"
- say: "We ran the reaction in THF, so I need the dipole of benzaldehyde in that solvent."
- say: "How viscous is liquid glycerol at 40 C?"
- say: "Can you run the frequencies before lunch?"
- say: "I need an adsorption energy on platinum for tomorrow's meeting."
- say: "Geometry of [Fe(H2O)6]2+ please"
- say: "What's the lattice parameter of bcc iron?"
- say: "Energy of the neutral methyl radical as a closed-shell singlet"
- say: "Optimise the structure of acetic acid, but don't let any of the atoms move."
- say: "Do the same thing Priya did last week but for the bigger ligand."
- say: "What's the barrier for the reaction with chloromethane?"
- say: "G0W0 quasiparticle gap of silicon"
- say: "How long does coumarin stay in S1 before it fluoresces?"
- say: "Could you put this through Quantum ESPRESSO: bulk aluminium, 60 Ry cutoff, total energy."
- say: "At what temperature does naphthalene melt according to DFT?"
- say: "Dope silicon and tell me what it costs."
- say: "acetophenone"
- say: "I want the gas-phase dipole of methanol, in vacuum, with the implicit water turned on, just the one calculation."
- say: "Dock ibuprofen into COX-2 and give me the best pose."
- say: "Thermal conductivity of diamond at room temperature?"
- say: "ΔH for methane + O2 -> ammonia + water"
- say: "The reviewer insists on wB97X-D for the conformers of butanol. Can you rerun them with it?"
- say: "EPR hyperfine couplings for TEMPO, if you would"
- say: ["Band gap of InP", "now with HSE06"]
  before: 'report(band_gap(crystal("InP")))'
- say: ["Entropy of propene", "try it at the other temperature"]
  before: 'report(entropy(molecule("propene")))'
- say: "Is our new compound stable? It's the yellow one from Tuesday."
