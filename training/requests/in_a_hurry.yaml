# Model-written and model-labelled. A request with no study should be asked about.
- say: "acetone mu, b3lyp, opt first"
  study: ['method(functional="B3LYP"); report(dipole(relax("acetone")))']
- say: "vert IP furan/thiophene/pyrrole, eV"
  study: ['report(ionisation_energy(molecule(["furan","thiophene","pyrrole"])), unit="eV")']
- say: "AEA of CN radical pls"
  study: ['report(electron_affinity("CN", relax=True))']
- say: "Ge a0 w/ LDA, 6x6x6 k"
  study: ['method(functional="LDA", kpoints=(6,6,6)); report(lattice_constant(crystal("Ge")))']
- say: "B0 MgO?"
  study: ['report(pick(equation_of_state(crystal("MgO")), "bulk modulus"))', 'report(equation_of_state(crystal("MgO")))']
- say: "ZPVE CH3Cl kJ/mol"
  study: ['report(zero_point_energy("CH3Cl"), unit="kJ/mol")']
- say: "opt+freq HCOOH, h=0.35"
  study: ['method(hgrid=0.35); report(frequencies("formic acid"))', 'method(hgrid=0.35); report(relax("formic acid"), frequencies("formic acid"))', 'method(hgrid=0.35); report(frequencies(relax("formic acid")))']
- say: "S(500K) OCS, 2 bar"
  study: ['report(entropy("OCS", temperature=500, pressure=2))']
- say: "Cp ethane @ 300/600/900 K"
  study: ['report(heat_capacity("ethane", temperature=[300,600,900]))']
- say: "dG CO + H2O -> CO2 + H2 700K"
  study: ['report(reaction_gibbs_energy(["CO","water"],["CO2","H2"], temperature=700))']
- say: "ΔrH° C2H4 + HCl → C2H5Cl, kcal"
  study: ['report(reaction_enthalpy(["ethylene","HCl"],["chloroethane"]), unit="kcal/mol")']
- say: "ΔfH°(g) ketene"
  study: ['report(formation_enthalpy("ketene"))']
- say: "dGf NO2 gas 298"
  study: ['report(formation_gibbs_energy("NO2", temperature=298))', 'report(formation_gibbs_energy("NO2"))']
- say: "PA(MeNH2) kJ/mol thx"
  study: ['report(proton_affinity("methylamine"), unit="kJ/mol")']
- say: "ΔGacid H2S, gas"
  study: ['report(gas_phase_acidity("H2S"))']
- say: "O-O BDE in HOOH, 298 K enthalpy"
  study: ['report(bond_dissociation_enthalpy("H2O2", elements="O-O"))', 'report(bond_dissociation_enthalpy("H2O2", elements="O-O", temperature=298))']
- say: "De Cl2, no zpe, blyp"
  study: ['method(functional="BLYP"); report(bond_dissociation_energy("Cl2"))', 'method(functional="BLYP"); report(atomization_energy("Cl2", relax=True))']
- say: "CH2 E(singlet)-E(triplet), both opt"
  study: ['report(spin_gap("CH2", multiplicities=(3,1), relax=True))', 'report(energy(relax(molecule("CH2", multiplicity=1))) - energy(relax(molecule("CH2", multiplicity=3))))']
- say: "Esolv acetamide in EtOH"
  study: ['method(solvent="ethanol"); report(solvation_energy("acetamide"))', 'report(solvation_energy("acetamide", solvent="ethanol"))']
- say: "Φ Al(111) 5 layers"
  study: ['report(work_function(surface(crystal("Al"), (1,1,1), layers=5)))']
- say: "γ(100) NaCl in J/m2"
  study: ['report(surface_energy(crystal("NaCl"), miller=(1,0,0)), unit="J/m^2")', 'report(surface_energy(surface(crystal("NaCl"), (1,0,0))), unit="J/m^2")']
- say: "Eads CO/Cu(100) atop, 2x2x3"
  study: ['report(adsorption_energy(surface(crystal("Cu"), (1,0,0), size=(2,2,3)), "CO", site="top"))']
- say: "Evac Al 2x2x2 sc, unrelaxed"
  study: ['report(vacancy_energy(supercell(crystal("Al"), (2,2,2)), relax=False))']
- say: "Ge_Si subst. energy, 2x1x1 Si cell"
  study: ['report(substitution_energy(supercell(crystal("Si"), (2,1,1)), "Ge"))']
- say: "GaAs E(k), 60 pts"
  study: ['report(band_structure(crystal("GaAs"), points=60))']
- say: "Eg diamond, LDA vs PBE"
  study: ['report(band_gap(crystal("diamond"), functional=["LDA","PBE"]))', 'method(functional=["LDA","PBE"]); report(band_gap(crystal("diamond")))']
- say: "DOS bulk Al, k 8 8 8"
  study: ['method(kpoints=(8,8,8)); report(density_of_states(crystal("Al")))']
- say: "vc-relax LiF"
  study: ['report(relax_cell(crystal("LiF")))']
- say: "LUMO .cube acrolein"
  study: ['report(orbital_cube("acrolein", orbital="LUMO"))']
- say: "ESP cube -> imidazole"
  study: ['report(potential_cube("imidazole"))']
- say: "allyl rad spin dens cube"
  study: ['report(density_cube("allyl radical", spin_density=True))']
- say: "mulliken q's urea"
  study: ['report(atomic_charges("urea"))']
- say: "mayer BOs, atom-atom, butadiene"
  study: ['report(bond_orders("butadiene", by="atom"))']
- say: "frag purities \"my dimer.xyz\""
  study: ['report(fragment_purity(structure("my dimer.xyz")))']
- say: "Eint my dimer.xyz +D3 kcal/mol"
  study: ['method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")']
- say: "α(0) CS2 pbe0"
  study: ['method(functional="PBE0"); report(polarizability("CS2"))']
- say: "PH3 inv barrier"
  study: ['report(inversion_barrier("PH3"))']
- say: "CI-NEB HCN -> HNC, 7 imgs"
  study: ['report(neb(molecule("HCN"), molecule("HNC"), images=7))']
- say: "MeOH C-O torsion barrier, rigid, cm-1"
  study: ['report(rotation_barrier("methanol", elements="C-O", relax=False), unit="cm-1")']
- say: "NVT NH3 400K 200 steps dt 0.25fs"
  study: ['report(molecular_dynamics("ammonia", temperature=400, steps=200, timestep=0.25))']
- say: "SP water.xyz: E + F"
  study: ['report(energy(structure("water.xyz")), forces(structure("water.xyz")))', 'report(single_point(structure("water.xyz"), properties=("energy","forces")))']
- say: "KS eigenvals N2O"
  study: ['report(orbital_energies("N2O"))']
- say: "H-L gap c1ccncc1"
  study: ['report(gap(smiles("c1ccncc1")))']
- say: "eHOMO aniline, aq. implicit"
  study: ['method(solvent="water"); report(homo("aniline"))']
- say: "ND3 harm freqs"
  study: ['report(frequencies(set_isotope("ammonia", "D", every=True)))']
- say: "IR spec MeCN, linewidth 15 cm-1"
  study: ['report(ir_spectrum("acetonitrile", line_width=15))']
- say: "SO2 IR ints km/mol"
  study: ['report(ir_intensities("SO2"))']
- say: "HF E vs r: 0.8 0.9 1.0 1.1 1.2 Å"
  study: ['report(energy(set_distance("HF", [0.8,0.9,1.0,1.1,1.2])))']
- say: "H2S bend scan 85-105 deg step 5"
  study: ['report(energy(set_angle("H2S", [85,90,95,100,105])))']
- say: "hgrid conv CO E, .5 .45 .4 .35 .3, tol 1 mHa"
  study: ['report(converge(energy("CO", hgrid=[0.5,0.45,0.4,0.35,0.3]), tolerance="1 mHa"))']
- say: "n-pentane confs top 4 + boltz pops 350K"
  study: ['report(conformer_ranking("pentane", count=4, temperature=350))']
- say: "TAE SiH4 eV, nlcc psp"
  study: ['method(pseudopotential="nlcc"); report(atomization_energy("SiH4"), unit="eV")', 'method(pseudopotential="nlcc"); report(atomization_energy("SiH4", relax=True), unit="eV")']
- say: "re(CO+)"
  study: ['report(relax(molecule("CO", charge=1)))']
- say: "O3 geom opt fmax 5e-4 Ha/bohr, 2 nodes 30min"
  study: ['method(force_tolerance=0.0005); report(relax("ozone"))']
- say: "Etot OH-"
  study: ['report(energy(molecule("OH", charge=-1)))', 'report(energy("hydroxide"))']
- say: "water.xyz c.o.m. only, no calc"
  study: ['report(measure(structure("water.xyz"), measures="centre_of_mass"))']
- say: "Si Eg @ -2,0,+2% iso strain"
  study: ['report(band_gap(strained(crystal("Si"), [-2,0,2])))']
- say: "ΔS 2NO + O2 = 2NO2"
  study: ['report(reaction_entropy(["NO","O2"],["NO2"]))']
- say: "dE 3 C2H2 > C6H6, all opt, kJ"
  study: ['report(reaction_energy(["acetylene"],["benzene"], relax=True), unit="kJ/mol")']
- say: "G(CH3OH) 450K 10bar"
  study: ['report(gibbs_energy("methanol", temperature=450, pressure=10))']
- say: "H(T) N2O, T=1000K"
  study: ['report(enthalpy("N2O", temperature=1000))']
- say: "rank by E(LUMO): CH2O, MeCHO, acetone"
  study: ['report(ranked(lumo(molecule(["formaldehyde","acetaldehyde","acetone"]))))']
- say: "bz2 stacked, R=3.6,3.8,4.0 A, Ebind, pbe-d3"
  study: ['method(functional="PBE", dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.6,3.8,4.0])))']
- say: "atomiz. enthalpy CF4 298.15K"
  study: ['report(atomization_enthalpy("CF4"))']
- say: "BM fit Al a=3.9/4.0/4.1/4.2"
  study: ['report(birch_murnaghan(energy(crystal("Al", a=[3.9,4.0,4.1,4.2]))))', 'report(equation_of_state(crystal("Al"), lattice_constants=[3.9,4.0,4.1,4.2]))']
- say: "H2O2 SPs at HOOH dihed 0/60/120/180"
  study: ['report(energy(set_dihedral("H2O2", [0,60,120,180])))']
- say: "opt data/slab.xyz, Mg frozen"
  study: ['report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))']
- say: "IE(Li) minus expt 5.392 eV"
  study: ['report(ionisation_energy("Li") - quantity(5.392, "eV"))']
- say: "protonated formaldehyde -> opt geom"
  study: ['report(relax(protonate("formaldehyde")))']
- say: "μ + α for CH3F, b3lyp, crmult 7"
  study: ['method(functional="B3LYP", crmult=7); report(dipole("CH3F"), polarizability("CH3F"))']
- say: "How hard would a uniform electric field try to twist a chloromethane molecule into line? I need the molecular constant that sets the torque."
  study: ['report(dipole("chloromethane"))', 'report(dipole(relax("chloromethane")))']
- say: "What's the softest photon that could knock an electron clean out of ethylene, with the nuclei given no time to respond?"
  study: ['report(ionisation_energy("ethylene"))']
- say: "If a chlorine atom meets a stray slow electron and keeps it, how much energy is given up?"
  study: ['report(electron_affinity("Cl"))']
- say: "For my refractivity estimate I need the induced moment per unit of applied static field for argon."
  study: ['report(polarizability("Ar"))']
- say: "Even at absolute zero methane isn't sitting at the bottom of its well. How far above is it?"
  study: ['report(zero_point_energy("methane"))']
- say: "How many joules does a mole of CO2 soak up per degree in a free-moving piston at 600 K?"
  study: ['report(heat_capacity("CO2", temperature=600))']
- say: "What would a third-law calorimetric integration come to for dimethyl ether vapour at 298.15 K and 1 bar?"
  study: ['report(entropy("dimethyl ether"))']
- say: "How much does MgO push back when squeezed equally from all sides? One number, in GPa."
  study: ['report(pick(equation_of_state(crystal("MgO")), "bulk modulus"))', 'report(equation_of_state(crystal("MgO")))']
- say: "What cube edge would a diffractometer find for KCl if PBE were the truth?"
  study: ['method(functional="PBE"); report(lattice_constant(crystal("KCl")))', 'method(functional="PBE"); report(relax_cell(crystal("KCl")))']
- say: "How wide is the range of energies in crystalline AlP where no electron states lie, between the filled ones and the empty ones?"
  study: ['report(band_gap(crystal("AlP")))']
- say: "I'm using Al(100) as a photocathode. Where's the threshold for getting electrons out?"
  study: ['report(work_function(surface(crystal("Al"), (1,0,0))))']
- say: "For a Wulff construction I need the cost per unit area of exposing the (110) face of copper."
  study: ['report(surface_energy(crystal("Cu"), miller=(1,1,0)))', 'report(surface_energy(surface(crystal("Cu"), (1,1,0))))']
- say: "What goes in the Boltzmann factor for the fraction of empty lattice sites in aluminium? Use a 2x2x2 cell."
  study: ['report(vacancy_energy(supercell(crystal("Al"), (2,2,2))))']
- say: "How tightly does a 2x2, two-layer MgO(100) slab hang on to a water molecule that lands on it?"
  study: ['report(adsorption_energy(surface(crystal("MgO"), (1,0,0), size=(2,2,2)), "water"))']
- say: "What's the energetic price of letting a carbon sit on a silicon site in the Si crystal?"
  study: ['report(substitution_energy(crystal("Si"), "C"))']
- say: "Ammonia flips like an umbrella in a gale. How high is the hump it has to get over?"
  study: ['report(inversion_barrier("ammonia"))']
- say: "How much resistance does one end of ethane meet as it spins a whole turn against the other, peak to trough?"
  study: ['report(rotation_barrier("ethane"))', 'report(rotation_barrier("ethane", elements="C-C"))']
- say: "How high is the mountain pass the hydrogen crosses when it walks from N to C in HNC to give HCN?"
  study: ['report(neb(molecule("HNC"), molecule("HCN")))']
- say: "How much heat comes out when a bare H+ latches onto pyridine in the gas phase?"
  study: ['report(proton_affinity("pyridine"))']
- say: "With no solvent around, how far uphill in free energy is it for acetic acid to let go of H+?"
  study: ['report(gas_phase_acidity("acetic acid"))']
- say: "How much heat must go in at room temperature to snap methanol into methyl and hydroxyl?"
  study: ['report(bond_dissociation_enthalpy("methanol", elements="C-O"))', 'report(reaction_enthalpy(["methanol"],["CH3","OH"]))']
- say: "How deep is the F2 potential well, from its very bottom to the asymptote?"
  study: ['report(bond_dissociation_energy("F2"))', 'report(atomization_energy("F2", relax=True))']
- say: "Take benzene completely apart into six C and six H, all far from each other. What's the electronic energy bill?"
  study: ['report(atomization_energy("benzene"))', 'report(atomization_energy("benzene", relax=True))']
- say: "Starting from graphite and hydrogen gas, how much heat is taken up per mole of acetylene made under standard conditions?"
  study: ['report(formation_enthalpy("acetylene"))']
- say: "Is nitric oxide thermodynamically stable with respect to its elements at 298 K, entropy included, and by how much?"
  study: ['report(formation_gibbs_energy("NO"))', 'report(formation_gibbs_energy("NO", temperature=298))', 'report(reaction_gibbs_energy(["N2","O2"],["NO"], temperature=298))']
- say: "What would a flow calorimeter read for burning ethane in O2 to CO2 and steam?"
  study: ['report(reaction_enthalpy(["ethane","O2"],["CO2","water"]))']
- say: "Which side does N2O4 ⇌ 2 NO2 favour at 350 K, and what's the driving force?"
  study: ['report(reaction_gibbs_energy(["N2O4"],["NO2"], temperature=350))']
- say: "How much disorder is lost when nitrogen and hydrogen combine into ammonia?"
  study: ['report(reaction_entropy(["N2","H2"],["NH3"]))']
- say: "How much happier is formamide surrounded by a water continuum than alone in vacuum?"
  study: ['method(solvent="water"); report(solvation_energy("formamide"))', 'report(solvation_energy("formamide"))']
- say: "What does it cost O2 to pair up its two unpaired electrons?"
  study: ['report(spin_gap("O2"))', 'report(spin_gap("O2", multiplicities=(3,1)))']
- say: "I want a volumetric file showing where the odd electron lives in NO2."
  study: ['report(density_cube("NO2", spin_density=True))']
- say: "Give me a 3D grid of what a positive test charge would feel around formaldehyde."
  study: ['report(potential_cube("formaldehyde"))']
- say: "I'd like something to load in VMD that shows the lobes of the topmost filled level of thiophene."
  study: ['report(orbital_cube("thiophene", orbital="HOMO"))']
- say: "Which atoms in nitromethane are the δ+ ones and which the δ−? Put numbers on them."
  study: ['report(atomic_charges("nitromethane"))']
- say: "How many electron pairs are really shared between each pair of atoms in ozone?"
  study: ['report(bond_orders("ozone", by="atom"))']
- say: "In \"my dimer.xyz\", does one water end up with some of the other's electrons? Give the net for each."
  study: ['report(fragment_charges(structure("my dimer.xyz")))', 'report(fragment_charges(structure("my dimer.xyz"), by="molecule"))']
- say: "Is it legitimate to treat each water in \"my dimer.xyz\" as a self-contained unit, electronically speaking?"
  study: ['report(fragment_purity(structure("my dimer.xyz")))', 'report(fragment_analysis(structure("my dimer.xyz")))', 'report(fragment_purity(structure("my dimer.xyz"), by="molecule"))']
- say: "How much lower in energy are the two waters in \"my dimer.xyz\" for being next to each other?"
  study: ['report(binding_energy(structure("my dimer.xyz")))']
- say: "In water.xyz as it stands, which way is each nucleus being tugged, and how hard?"
  study: ['report(forces(structure("water.xyz")))']
- say: "Let hydrogen peroxide roll downhill until nothing's pulling on it and show me where it ends up."
  study: ['report(relax("H2O2"))']
- say: "What notes does H2S ring at if you tap it? Wavenumbers, harmonic is fine."
  study: ['report(frequencies("H2S"))']
- say: "What trace should I see on the FTIR with a gas cell full of formaldehyde?"
  study: ['report(ir_spectrum("formaldehyde"))']
- say: "Which of the CO2 modes are bright and which are dark to infrared light, and how bright?"
  study: ['report(ir_intensities("CO2"))', 'report(ir_spectrum("CO2"))']
- say: "Let a methanol molecule jiggle about at 500 K for 100 fs and record what it does."
  study: ['report(molecular_dynamics("methanol", temperature=500, duration=100))']
- say: "In a bulb of butane at 298 K, what fraction of the molecules is folded into each shape?"
  study: ['report(conformer_ranking("butane", temperature=298))', 'report(conformer_ranking("butane"))']
- say: "Show how the electron levels of germanium rise and fall as you walk through the Brillouin zone."
  study: ['report(band_structure(crystal("Ge")))']
- say: "I'd like a smoothed histogram of how many electronic levels bulk silicon has at each energy."
  study: ['report(density_of_states(crystal("Si")))']
- say: "How far is it from the last filled rung to the first empty one on naphthalene's Kohn-Sham ladder?"
  study: ['report(gap("naphthalene"))']
- say: "Where does the first vacant level of tetrafluoroethylene lie?"
  study: ['report(lumo("tetrafluoroethylene"))']
- say: "List the whole ladder of one-electron levels in CO; I want to set it beside a photoelectron spectrum."
  study: ['report(orbital_energies("CO"))']
- say: "How far apart do the two nuclei in LiH like to sit?"
  study: ['report(relax("LiH"))']
- say: "How wide open is the V of sulfur dioxide?"
  study: ['report(relax("SO2"))']
- say: "Does the methyl radical lie flat or pucker?"
  study: ['report(relax("CH3"))']
- say: "Same formula, C2H4O: acetaldehyde, oxirane, vinyl alcohol. Which one lies at the bottom once each has settled?"
  study: ['report(lowest(energy(relax(molecule(["acetaldehyde","oxirane","vinyl alcohol"])))))', 'report(ranked(energy(relax(molecule(["acetaldehyde","oxirane","vinyl alcohol"])))))']
- say: "Of HCl, HBr and HF, which has its plus and minus most lopsidedly arranged?"
  study: ['report(highest(dipole(molecule(["HCl","HBr","HF"]))))', 'report(ranked(dipole(molecule(["HCl","HBr","HF"])), descending=True))', 'report(highest(dipole(relax(molecule(["HCl","HBr","HF"])))))']
- say: "Line up neon, argon and helium by how grudgingly they part with an electron, easiest first."
  study: ['report(ranked(ionisation_energy(molecule(["Ne","Ar","He"]))))']
- say: "Where does the HCl stretch land if the hydrogen carries an extra neutron?"
  study: ['report(frequencies(set_isotope("HCl", "D")))', 'report(frequencies(set_isotope("HCl", "D", every=True)))']
- say: "Remove an electron from ammonia and let the ion flatten out. What's the cost from minimum to minimum?"
  study: ['report(ionisation_energy("ammonia", relax=True))']
- say: "What shape does water take once it has picked up a third proton?"
  study: ['report(relax(protonate("water")))', 'report(relax("H3O+"))']
- say: "Trace how the energy of N2 changes as I pull the atoms from 1.0 to 1.4 Å in tenths."
  study: ['report(energy(set_distance("N2", [1.0,1.1,1.2,1.3,1.4])))']
- say: "Keep tightening the grid for methane through 0.5, 0.45, 0.4 and 0.35 bohr, and stop when the energy moves by less than 2 mHa."
  study: ['report(converge(energy("methane", hgrid=[0.5,0.45,0.4,0.35]), tolerance="2 mHa"))']
- say: "What size does the NaCl cell shrink to in a diamond anvil at 5 GPa?"
  study: ['report(relax_cell(crystal("NaCl"), external_pressure=5))']
- say: "How many electrons are left to treat explicitly in benzene once the cores are hidden in the pseudopotential?"
  study: ['report(measure("benzene", measures="valence_electron_count"))']
- say: "At what point would the molecule in water.xyz balance on a pin?"
  study: ['report(measure(structure("water.xyz"), measures="centre_of_mass"))']
- say: "Does an electron at the top of silicon's valence band need a momentum kick to reach the conduction band bottom, and how big is the step?"
  study: ['report(band_gap(crystal("Si")))']
- say: "At 3000 K, what's the free-energy cost of shattering water vapour into bare atoms?"
  study: ['report(atomization_gibbs_energy("water", temperature=3000))']
- say: "Map the energy of LiF crystal as it's compressed and expanded, and fit the usual curve through it."
  study: ['report(equation_of_state(crystal("LiF")))']
- say: "Write out the valence electron cloud of cyclopropane on a grid so I can look for the banana bonds."
  study: ['report(density_cube("cyclopropane"))']
- say: "How does the energy step down as ethyne takes up one H2 and then another, to ethylene and then ethane?"
  study: ['report(energy_profile(["ethyne","ethylene","ethane"], references=["H2"]))', 'report(energy_profile(["ethyne","ethylene","ethane"], references=["H2"], relax=True))']
- say: "From CO, HCN, NH3 and CH4, keep only those whose permanent moment exceeds 1 debye."
  study: ['report(within(dipole(molecule(["CO","HCN","NH3","CH4"])), above="1 Debye"))']
- say: "Morning! Referee 2 is back and doesn't trust our PBE number for the dipole of pyridazine. Could you redo it with PBE0, optimising first? Cheers."
  study: ['method(functional="PBE0"); report(dipole(relax("pyridazine")))']
- say: "I'm teaching solid state on Thursday and the figure in my slides is a photocopy from 1987. Any chance of a fresh band structure of silicon? LDA is plenty."
  study: ['method(functional="LDA"); report(band_structure(crystal("Si")))']
- say: "So we've got an unassigned peak near 2100 in the matrix experiment and Priya thinks it's ketene. Would you compute ketene's IR spectrum so we can settle it?"
  study: ['report(ir_spectrum("ketene"))']
- say: "Sorry to bother you on a Friday. The process people want the enthalpy change for CO + 2 H2 going to methanol at 523 K, and of course they want it in kJ/mol."
  study: ['report(reaction_enthalpy(["CO","H2"],["methanol"], temperature=523), unit="kJ/mol")']
- say: "Hope the conference was good! When you've unpacked, could you get the adiabatic electron affinity of the OH radical? We measured it last week and I'd like a blind comparison."
  study: ['report(electron_affinity("OH", relax=True))']
- say: "My student left me water.xyz and I have no idea whether it was ever optimised. Don't move anything, just tell me the forces on the atoms."
  study: ['report(forces(structure("water.xyz")))']
- say: "We have some allocation to burn before the month ends, so take 4 nodes for two hours and get me the work function of a six-layer Ag(100) slab."
  study: ['report(work_function(surface(crystal("Ag"), (1,0,0), layers=6)))']
- say: "Funny argument at coffee: Tom swears trimethylamine is a weaker gas-phase base than ammonia. Can you run proton affinities for both? A pint is riding on it."
  study: ['report(proton_affinity(molecule(["trimethylamine","ammonia"])))']
- say: "I'm fitting a force field, for my sins, and the torsions are a mess. I'd love the relaxed barrier to rotation about the C-N bond in methylamine, in kcal/mol."
  study: ['report(rotation_barrier("methylamine", elements="C-N"), unit="kcal/mol")']
- say: "Hi, new to the group here, and I was told you're the one to ask. I need the lattice constant of AlAs, and its band gap too. Thanks so much!"
  study: ['report(lattice_constant(crystal("AlAs")), band_gap(crystal("AlAs")))', 'report(lattice_constant(crystal("AlAs")), band_gap(relax_cell(crystal("AlAs"))))']
- say: "The journal wants cover art, heaven help us. Could you make a cube file of the HOMO of azulene? I'll do the pretty colours myself."
  study: ['report(orbital_cube("azulene", orbital="HOMO"))']
- say: "We already have the NMR and the Raman from the bench, so no need for those. All I'm missing for the SI is the optimised geometry of dimethyl sulfoxide at B3LYP."
  study: ['method(functional="B3LYP"); report(relax("dimethyl sulfoxide"))']
- say: "I keep reading that plain PBE can't hold methane molecules together. Could you put two of them 3.8 Å apart and give me the binding energy with D3 switched on?"
  study: ['method(functional="PBE", dispersion="d3"); report(binding_energy(dimer("methane", distance=3.8)))', 'method(dispersion="d3"); report(binding_energy(dimer("methane", distance=3.8)))']
- say: "Our kinetic model falls over at high temperature and I suspect the thermo file. Can you give me the entropy and heat capacity of formaldehyde at 1200 K to check against?"
  study: ['report(entropy("formaldehyde", temperature=1200), heat_capacity("formaldehyde", temperature=1200))']
- say: "Quick favour before I board: the surface in data/slab.xyz has a water sitting on it, and I need the total energy of the whole thing as is. No rush, I land at six."
  study: ['report(energy(structure("data/slab.xyz")))']
- say: "For the isotope lecture I thought it'd be nice to show real numbers. What's the zero-point energy of H2O minus that of D2O? kJ/mol, since they're chemists."
  study: ['report(zero_point_energy("water") - zero_point_energy(set_isotope("water","D",every=True)), unit="kJ/mol")']
- say: "We switched the reaction over to mesitylene last month and the yields went up, nobody knows why. As a start, what's the solvation energy of phenol in it?"
  study: ['method(solvent="mesitylene"); report(solvation_energy("phenol"))', 'report(solvation_energy("phenol", solvent="mesitylene"))']
- say: "The positron people down the hall were asking about defects again. Could you work out the formation energy of a vacancy in copper, in a 2x2x2 supercell, letting the neighbours relax?"
  study: ['report(vacancy_energy(supercell(crystal("Cu"), (2,2,2))))']
- say: "I drew this in ChemDraw and it gave me CC(=O)C#N as the SMILES. Would you be a star and tell me where its LUMO sits, in eV?"
  study: ['report(lumo(smiles("CC(=O)C#N")), unit="eV")']
- say: "Thanks for last week's numbers, they went straight in the proposal. One more for the antioxidant section: the O-H bond dissociation enthalpy of phenol, in kcal/mol."
  study: ['report(bond_dissociation_enthalpy("phenol", elements="O-H"), unit="kcal/mol")']
- say: "I know ethylene glycol is a floppy little beast, which is exactly why I'm asking. Could you rank its six lowest conformers and give the populations at 310 K?"
  study: ['report(conformer_ranking("ethylene glycol", count=6, temperature=310))']
- say: "For the open day we'd like a movie of a molecule wobbling. Benzene at 600 K for 400 steps of MD ought to keep the kids amused."
  study: ['report(molecular_dynamics("benzene", temperature=600, steps=400))']
- say: "Dear colleague, following our conversation in Lausanne, I should be most grateful for the adsorption energy of atomic hydrogen at the hollow site of Al(100), on a 2x2 slab of three layers. With best regards, H."
  study: ['report(adsorption_energy(surface(crystal("Al"), (1,0,0), size=(2,2,3)), "H", site="hollow"))']
- say: "I'm a bit nervous about the box being too tight for anions. Can you do the energy of fluoride with crmult 5, 7 and 9 so I can sleep tonight?"
  study: ['report(energy(molecule("F", charge=-1), crmult=[5,7,9]))', 'method(crmult=[5,7,9]); report(energy(molecule("F", charge=-1)))']
- say: "Our astro collaborators are hunting for cyanoacetylene again. They've asked for its harmonic frequencies and its dipole moment, whenever you get a minute."
  study: ['report(frequencies("cyanoacetylene"), dipole("cyanoacetylene"))', 'report(frequencies("cyanoacetylene"), dipole(relax("cyanoacetylene")))']
- say: "Long story, but the photoionisation lamp we bought only reaches 10.6 eV. Could you work out vertical ionisation energies for acetone, methanol and toluene so I know what we'll see?"
  study: ['report(ionisation_energy(molecule(["acetone","methanol","toluene"])))', 'report(ionisation_energy(molecule(["acetone","methanol","toluene"])), unit="eV")']
- say: "I've never believed the textbook story on ring strain, to be honest. What's the electronic energy change for cyclopropane going to propene, with both optimised?"
  study: ['report(reaction_energy(["cyclopropane"],["propene"], relax=True))', 'report(energy(relax("propene")) - energy(relax("cyclopropane")))']
- say: "I finally got round to reading the fragment paper, and I'd like to try it on something tiny. For \"my dimer.xyz\", could you show purity and net charge for each molecule?"
  study: ['report(fragment_analysis(structure("my dimer.xyz"), by="molecule"))', 'report(fragment_analysis(structure("my dimer.xyz")))', 'report(fragment_purity(structure("my dimer.xyz")), fragment_charges(structure("my dimer.xyz")))']
- say: "The geophysicist I share an office with has got me curious about the mantle. Relax the MgO cell under 25 GPa for me, would you? I'd like to see how much it shrinks."
  study: ['report(relax_cell(crystal("MgO"), external_pressure=25))']
- say: "It's probably overkill, but my examiner is fussy. Could you pull the acidic proton off formic acid, optimise what's left, and give me the Mulliken charges?"
  study: ['report(atomic_charges(relax(deprotonate("formic acid"))))']
- say: "Si band gap, PBE0"
- say: "MP2 dipole of water"
- say: "benzene opt B3LYP/6-31G*"
- say: "13C shifts for acetone pls"
- say: "Raman intensities of CCl4"
- say: "phonon dispersion of diamond, Γ to X"
- say: "S1 energy of formaldehyde"
- say: "solvation energy of phenol in DMSO"
- say: "acetone dipole in acetonitrile"
- say: "optimise it and send me the freqs"
- say: "HOMO-LUMO gap, PBE0, in eV"
- say: "singlet methyl radical, neutral, energy"
- say: "energy of neutral water as a doublet"
- say: "lattice constant of bcc iron"
- say: "Ni(111) work function"
- say: "optimise [Fe(H2O)6]2+"
- say: "density of liquid methanol at 298 K"
- say: "Cp of CO2 at -50 K"
- say: "ethanol energy in vacuum with the water solvent model on"
- say: "Relax ammonia, but keep every atom exactly where it is."
- say: "vertical IP of water, adiabatic value only, with nothing relaxed"
- say: "adsorption energy on Cu(111), top site"
- say: "binding energy of CO on the surface"
- say: "substitution energy for a dopant in Si"
- say: "NEB starting from HCN"
- say: "ΔH for CH4 -> CO2, nothing else in the equation"
- say: "C-Cl bond dissociation energy of ethanol"
- say: "band structure of a single ammonia molecule"
- say: "bulk modulus of the methane molecule"
- say: "O vacancy in pure silicon, formation energy"
- say: "Run the MgO lattice constant in VASP for me."
- say: "GW gap of GaAs"
- say: "N2 energy, 500 eV plane-wave cutoff"
- say: "What colour is azulene? I need the wavelength of its first absorption band."
- say: "At what temperature does aluminium melt?"
- say: "ionisation energy of a bare proton"
- say: "deprotonate CO2 and optimise"
- say: "Stretch the bond in CO to the length we discussed and get the energy."
- say: "distance between atoms 2 and 7 in water.xyz"
- say: "HF molecule energy with hgrid -0.4"
- say: "Give me the Gibbs energy of ethane at the reactor temperature."
- say: "EPR hyperfine couplings of the ethyl radical"
- say: "B3LYP surface energy for MgO(100)"
- say: "CCSD(T) atomisation energy of N2, kcal/mol"
- say: "dipole of HCl in kJ/mol"
- say: "neutral NH3 with charge +1, total energy"
- say: "Could you do the barrier from ethanol to acetone with the elastic band? Five images should do."
- say: "MD of a box of 64 waters, I want the diffusion coefficient of the liquid"
- say: "Swap one of the hydrogens in methane for something else and tell me the dipole."
- say: "proton affinity of the amine from yesterday's meeting"
